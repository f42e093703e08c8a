import { readLine } from "stepbook";

const SIZE = 4;
const LETTERS = 6;

function randomChar(): string {
  const offset = Math.floor(Math.random() * LETTERS);
  return String.fromCharCode(65 + offset);
}

function isValid(guess: string[]): boolean {
  const last = String.fromCharCode(64 + LETTERS);
  for (const letter of guess) {
    if (letter < "A" || letter > last) return false;
  }
  return guess.length === SIZE;
}

function readInput(guess: string[]): void {
  let typed = readLine("Your guess: ").split("");
  while (!isValid(typed)) {
    typed = readLine("Try again: ").split("");
  }
  for (let i = 0; i < SIZE; i++) {
    guess[i] = typed[i];
  }
}

function checkCharactersAndPosition(
  code: string[],
  guess: string[],
): number {
  let count = 0;
  for (let i = 0; i < SIZE; i++) {
    if (code[i] === guess[i]) count++;
  }
  return count;
}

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
  return total;
}

function playMastermind(): void {
  const code = Array.from({ length: SIZE }, randomChar);
  for (let turn = 1; ; turn++) {
    const guess: string[] = [];
    readInput(guess);
    const exact = checkCharactersAndPosition(code, guess);
    if (exact === SIZE) return console.log("Won in", turn);
    const right = checkCharacters(code, guess);
    console.log(
      `in the right place ${exact}, right letters ${right}`,
    );
  }
}
