import { readLine } from "stepbook";

const SIZE = 4;
const LETTERS = 6;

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

const guess = ["?", "?", "?", "?"];
readInput(guess);
console.log(guess.join(""));
