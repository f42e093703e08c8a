import { score } from "./score";

// #region narrow
export function narrow(
  possible: string[],
  guess: string,
  reply: string,
): string[] {
  const kept: string[] = [];
  for (let i = 0; i < possible.length; i++) {
    if (score(possible[i], guess) === reply) {
      kept.push(possible[i]);
    }
  }
  return kept;
}
// #endregion
