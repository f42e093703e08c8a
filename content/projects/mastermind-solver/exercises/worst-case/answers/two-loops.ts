import { allCodes, score } from "../../score";

function worstCase(
  possible: string[],
  guess: string,
): number {
  let worst = 0;
  for (const a of possible) {
    let same = 0;
    for (const b of possible) {
      if (score(a, guess) === score(b, guess)) same++;
    }
    if (same > worst) worst = same;
  }
  return worst;
}
