const SIZE = 4;
const LETTERS = 6;

function checkCharacters(
  code: string[],
  guess: string[],
): number {
  let count = 0;
  for (const letter of guess) {
    const at = code.indexOf(letter);
    if (at >= 0) {
      code[at] = "-";
      count++;
    }
  }
  return count;
}
