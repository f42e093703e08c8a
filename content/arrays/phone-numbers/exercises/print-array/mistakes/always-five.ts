const phoneNumbers = [
  5550142, 5550117, 5550168, 5550103, 5550191,
];

function printArray(numbers: number[]): void {
  for (let i = 0; i < 5; i++) {
    console.log(numbers[i]);
  }
}

printArray(phoneNumbers);
