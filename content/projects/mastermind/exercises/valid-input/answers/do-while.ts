import { readLine } from "stepbook";

const SIZE = 4;
const LETTERS = 6;

const isValid = (guess: string[]): boolean =>
  guess.every(
    (c) =>
      c.charCodeAt(0) >= 65 &&
      c.charCodeAt(0) < 65 + LETTERS,
  );

function readInput(guess: string[]): void {
  do {
    const line = readLine("> ");
    for (let i = 0; i < SIZE; i++) guess[i] = line[i];
  } while (!isValid(guess));
}
