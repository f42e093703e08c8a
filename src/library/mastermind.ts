// Mastermind's rule, for the game and the solver lesson. It is the answer to two exercises, so it is
// built in: programs call it, and the player neither shows it nor steps into it.

export interface Score {
  /** Right letters wherever they stand, those in the right place included. */
  rightLetters: number;
  rightPlace: number;
}

export function countsFor(code: string, guess: string): Score {
  let unmatched = code;
  let rightPlace = 0;
  for (let i = 0; i < guess.length; i++) {
    unmatched = unmatched.replace(guess[i], "");
    if (guess[i] === code[i]) rightPlace++;
  }
  return { rightLetters: code.length - unmatched.length, rightPlace };
}

/** The reply that `guess` gets if `code` is the secret, right letters first: "3 and 1". */
export function score(code: string, guess: string): string {
  if (typeof code !== "string" || typeof guess !== "string") {
    throw new TypeError('`score` takes two strings, as in `score("AB", "BC")`.');
  }
  const { rightLetters, rightPlace } = countsFor(code, guess);
  return `${rightLetters} and ${rightPlace}`;
}
