const SIZE = 4;
const LETTERS = 6;

function copiesOf(letter: string, code: string[]): number {
  let count = 0;
  for (const other of code) {
    if (other === letter) count++;
  }
  return count;
}

function checkCharacters(
  code: string[],
  guess: string[],
): number {
  let total = 0;
  for (let i = 0; i < LETTERS; i++) {
    const letter = String.fromCharCode(65 + i);
    const inCode = copiesOf(letter, code);
    const inGuess = copiesOf(letter, guess);
    total += Math.min(inCode, inGuess);
  }
  for (let i = 0; i < SIZE; i++) {
    if (code[i] === guess[i]) total--;
  }
  return total;
}

const code = ["A", "B", "C", "D"];
const guess = ["B", "A", "C", "C"];
console.log(checkCharacters(code, guess));
