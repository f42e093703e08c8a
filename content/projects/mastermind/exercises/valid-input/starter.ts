import { readLine } from "stepbook";

const SIZE = 4;
const LETTERS = 6;

function isValid(guess: string[]): boolean {
  // Your code goes here.
  return true;
}

function readInput(guess: string[]): void {
  // Your answer from above, to build on.
}

const guess = ["?", "?", "?", "?"];
readInput(guess);
console.log(guess.join(""));
