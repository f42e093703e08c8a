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
  return piles.size;
}

console.log(worstCase(allCodes(2, "ABC"), "AB"));
