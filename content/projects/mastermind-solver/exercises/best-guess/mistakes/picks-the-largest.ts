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
  let most = 0;
  for (const guess of guesses) {
    const left = worstCase(possible, guess);
    if (left > most) {
      best = guess;
      most = left;
    }
  }
  return best;
}

const possible = ["AA", "BB", "CC"];
console.log(bestGuess(possible, allCodes(2, "ABC")));
