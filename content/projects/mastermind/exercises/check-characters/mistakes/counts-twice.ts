const SIZE = 4;
const LETTERS = 6;

function checkCharacters(
  code: string[],
  guess: string[],
): number {
  let count = 0;
  for (const letter of guess) {
    if (code.includes(letter)) count++;
  }
  return count;
}
