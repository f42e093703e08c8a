import { readLine } from "stepbook";

const SIZE = 4;

function readInput(guess: string[]): void {
  const line = readLine("Your guess: ");
  for (let i = 0; i < SIZE; i++) {
    guess.push(line[i]);
  }
}

const guess = ["?", "?", "?", "?"];
readInput(guess);
console.log(guess);
