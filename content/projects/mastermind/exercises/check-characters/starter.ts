const SIZE = 4;
const LETTERS = 6;

function checkCharacters(
  code: string[],
  guess: string[],
): number {
  // Your code goes here.
  return 0;
}

const code = ["A", "B", "C", "D"];
const guess = ["B", "A", "C", "C"];
console.log(checkCharacters(code, guess));
