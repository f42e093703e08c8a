function printArray(numbers: number[]): void {
  for (const number of numbers) console.log(number);
}

function main(): void {
  const phoneNumbers = [
    5550142, 5550117, 5550168, 5550103, 5550191,
  ];
  printArray(phoneNumbers);
}

main();
