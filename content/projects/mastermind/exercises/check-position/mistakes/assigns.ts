const SIZE = 4;
const LETTERS = 6;

function checkCharactersAndPosition(
  code: string[],
  guess: string[],
): number {
  let count = 0;
  for (let i = 0; i < SIZE; i++) {
    if ((code[i] = guess[i])) count++;
  }
  return count;
}

const code = ["A", "B", "C", "D"];
const guess = ["B", "A", "C", "C"];
console.log(checkCharactersAndPosition(code, guess));
