const phoneNumbers = [
  5550142, 5550117, 5550168, 5550103, 5550191,
];

function printArray(numbers: number[]): void {
  console.log(numbers);
}

printArray(phoneNumbers);
