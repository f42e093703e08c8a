const SIZE = 4;
const LETTERS = 6;

function checkCharactersAndPosition(
  code: string[],
  guess: string[],
): number {
  // Your code goes here.
  return 0;
}

const code = ["A", "B", "C", "D"];
const guess = ["B", "A", "C", "C"];
console.log(checkCharactersAndPosition(code, guess));
