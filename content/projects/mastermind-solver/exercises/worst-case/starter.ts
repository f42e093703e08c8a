import { allCodes, score } from "../../score";

function worstCase(
  possible: string[],
  guess: string,
): number {
  // Your code goes here.
  return 0;
}

console.log(worstCase(allCodes(2, "ABC"), "AB"));
