function printArray(numbers: number[]): void {
  for (const n of numbers) {
    const digits = String(n).padStart(7, "0");
    console.log(
      digits.slice(0, 3) + "-" + digits.slice(3),
    );
  }
}

function main(): void {
  printArray(phoneNumbers);
}

const phoneNumbers: number[] = [];
for (let i = 0; i < 5; i++) phoneNumbers.push(5550100 + i);
main();
