const SIZE = 4;
const LETTERS = 6;

function randomChar(): string {
  // Your answer from part 1.
  return "A";
}

const code: string[] = [];
for (let i = 0; i < SIZE; i++) {
  code.push(randomChar());
}
console.log(code);
