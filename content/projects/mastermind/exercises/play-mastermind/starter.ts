import { readLine } from "stepbook";

const SIZE = 4;
const LETTERS = 6;

function randomChar(): string {
  // Your answer from part 1.
  return "A";
}

function readInput(guess: string[]): void {
  // Your answer from part 2.
}

function checkCharactersAndPosition(
  code: string[],
  guess: string[],
): number {
  // Your answer from part 3.
  return 0;
}

function checkCharacters(
  code: string[],
  guess: string[],
): number {
  // Your answer from part 3.
  return 0;
}

function printCode(code: string[]): void {
  // Your answer from part 4.
}

function playMastermind(): void {
  // Your code goes here.
}

playMastermind();
