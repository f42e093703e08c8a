const SIZE = 4;
const LETTERS = 6;

function randomChar(): string {
  // Your answer from part 1.
  return "A";
}

const code: string[] = [];
// Your code goes here.
console.log(code);
