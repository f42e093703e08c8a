import { narrow } from "../../narrow";
import { allCodes, score } from "../../score";

function worstCase(
  possible: string[],
  guess: string,
): number {
  const piles = new Map<string, number>();
  for (const code of possible) {
    const reply = score(code, guess);
    piles.set(reply, (piles.get(reply) ?? 0) + 1);
  }
  return Math.max(...piles.values());
}

function bestGuess(
  possible: string[],
  guesses: string[],
): string {
  let best = guesses[0];
  let fewest = Infinity;
  for (const guess of guesses) {
    const left = worstCase(possible, guess);
    if (left < fewest) {
      best = guess;
      fewest = left;
    }
  }
  return best;
}

function breakCode(
  codes: string[],
  secret: string,
): string[] {
  const made: string[] = [];
  let possible = codes;
  let guess = "";
  while (guess !== secret) {
    guess = possible[0];
    made.push(guess);
    const reply = score(secret, guess);
    possible = narrow(possible, guess, reply);
  }
  return made;
}

console.log(breakCode(allCodes(2, "ABC"), "CB"));
