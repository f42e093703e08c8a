import { readLine } from "stepbook";

const SIZE = 4;

function readInput(guess: string[]): void {
  guess = readLine("Your guess: ").split("");
}

const guess = ["?", "?", "?", "?"];
readInput(guess);
console.log(guess);
