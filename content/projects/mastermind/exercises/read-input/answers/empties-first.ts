import { readLine } from "stepbook";

const SIZE = 4;

function readInput(guess: string[]): void {
  guess.length = 0;
  guess.push(...readLine().toUpperCase());
}

const guess = ["?", "?", "?", "?"];
readInput(guess);
console.log(guess);
