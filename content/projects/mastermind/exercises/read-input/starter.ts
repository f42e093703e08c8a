import { readLine } from "stepbook";

const SIZE = 4;

function readInput(guess: string[]): void {
  // Your code goes here.
}

const guess = ["?", "?", "?", "?"];
readInput(guess);
console.log(guess);
