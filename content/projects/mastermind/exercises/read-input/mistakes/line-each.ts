import { readLine } from "stepbook";

const SIZE = 4;

function readInput(guess: string[]): void {
  for (let i = 0; i < SIZE; i++) {
    guess[i] = readLine("Letter: ");
  }
}

const guess = ["?", "?", "?", "?"];
readInput(guess);
console.log(guess);
