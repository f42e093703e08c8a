const SIZE = 4;
const LETTERS = 6;

function checkCharacters(
  code: string[],
  guess: string[],
): number {
  let count = 0;
  const left = [...code];
  for (const letter of guess) {
    const at = left.indexOf(letter);
    if (at >= 0) {
      left[at] = "-";
      count++;
    }
  }
  return count;
}
