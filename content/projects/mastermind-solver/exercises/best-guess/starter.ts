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
  // Your code goes here.
  return guesses[0];
}

const possible = ["AA", "BB", "CC"];
console.log(bestGuess(possible, allCodes(2, "ABC")));
