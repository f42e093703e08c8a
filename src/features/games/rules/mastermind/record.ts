import { Coach } from "./coach.ts";
import { alphabetOf, score, type Shape, type Turn } from "./rules.ts";

export function allCodes({ size, letters }: Shape): string[] {
  if (size === 0) return [""];
  const starts = allCodes({ size: size - 1, letters });
  return starts.flatMap((start) => alphabetOf(letters).map((letter) => start + letter));
}

/** Plays the coach against every code. Item `i` counts the codes that it breaks with guess `i + 1`. */
export function winsAtGuess(
  shape: Shape,
  coach: Pick<Coach, "advise"> = new Coach(shape),
): number[] {
  const wins: number[] = [];
  const play = (codes: string[], turns: Turn[]): void => {
    const guess = coach.advise(turns).suggestion?.guess;
    if (guess === undefined) throw new Error(`The coach has no guess for the code ${codes[0]}.`);
    wins[turns.length] = (wins[turns.length] ?? 0) + Number(codes.includes(guess));
    for (const pile of Map.groupBy(codes, (code) => JSON.stringify(score(code, guess))).values()) {
      if (pile[0] !== guess) play(pile, [...turns, { guess, ...score(pile[0], guess) }]);
    }
  };
  play(allCodes(shape), []);
  return wins;
}
