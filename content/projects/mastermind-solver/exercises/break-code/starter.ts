import { narrow } from "../../narrow";
import { allCodes, score } from "../../score";

function worstCase(
  possible: string[],
  guess: string,
): number {
  // Your answer from above.
  return 0;
}

function bestGuess(
  possible: string[],
  guesses: string[],
): string {
  // Your answer from above.
  return guesses[0];
}

function breakCode(
  codes: string[],
  secret: string,
): string[] {
  // Your code goes here.
  return [];
}

console.log(breakCode(allCodes(2, "ABC"), "CB"));
