import { describe, expect, test } from "vitest";
import { canCoach, Coach } from "../../src/games/mastermind/coach.ts";
import {
  alphabetOf,
  checkScore,
  fits,
  randomCode,
  score,
} from "../../src/games/mastermind/rules.ts";
import type { Shape, Turn } from "../../src/games/mastermind/rules.ts";
import cases from "./cases/games.json";

function allCodes({ size, letters }: Shape): string[] {
  if (size === 0) return [""];
  return allCodes({ size: size - 1, letters }).flatMap((code) =>
    alphabetOf(letters).map((c) => code + c),
  );
}

/** Plays the coach against every code, and counts the wins at each guess. */
function winsAtGuess(shape: Shape): number[] {
  const coach = new Coach(shape);
  const wins: number[] = [];
  const play = (codes: string[], turns: Turn[]): void => {
    const { possible, suggestion } = coach.advise(turns);
    expect(possible.at(-1)).toBe(codes.length);
    const guess = suggestion?.guess ?? "";
    wins[turns.length] = (wins[turns.length] ?? 0) + Number(codes.includes(guess));
    const replies = Map.groupBy(codes, (code) => JSON.stringify(score(code, guess)));
    expect(suggestion?.worstCase).toBe(
      Math.max(...[...replies.values()].map((group) => group.length)),
    );
    for (const group of replies.values()) {
      if (group[0] !== guess) play(group, [...turns, { guess, ...score(group[0], guess) }]);
    }
  };
  play(allCodes(shape), []);
  return wins;
}

const CLASSIC = { size: 4, letters: 6 };

describe("the rules", () => {
  test.each(cases.mastermind)("score $guess against $code", (right) => {
    expect(score(right.code, right.guess)).toEqual({
      rightLetters: right.checkCharacters,
      rightPlace: right.checkCharactersAndPosition,
    });
  });

  test("a code can hold the first and the last letter", () => {
    expect(randomCode({ size: 3, letters: 8 }, () => 0)).toBe("AAA");
    expect(randomCode({ size: 5, letters: 8 }, () => 0.999)).toBe("HHHHH");
  });

  test("refuse exactly the scores that nothing can earn", () => {
    for (let rightLetters = 0; rightLetters <= 4; rightLetters++) {
      for (let rightPlace = 0; rightPlace <= 4; rightPlace++) {
        const turn = { guess: "AABC", rightLetters, rightPlace };
        const canHappen = allCodes(CLASSIC).some((code) => fits(code, turn));
        expect(checkScore(turn, 4) === undefined).toBe(canHappen);
      }
    }
  });
});

describe("the coach", () => {
  const coach = new Coach(CLASSIC);

  test.each(cases.codesLeftAfterAABB)("counts $codes after AABB", ({ exact, misplaced, codes }) => {
    const turn = { guess: "AABB", rightLetters: exact + misplaced, rightPlace: exact };
    expect(coach.advise([turn]).possible).toEqual([1296, codes]);
  });

  test("takes Knuth's 5801 guesses over all 1296 codes", () => {
    const wins = winsAtGuess(CLASSIC);
    expect(wins).toEqual(cases.knuth.winsAtGuess);
    expect(wins.reduce((sum, count, i) => sum + count * (i + 1), 0)).toBe(cases.knuth.totalGuesses);
  });

  test.each([
    [1, 1],
    [1, 26],
    [3, 5],
    [7, 2],
  ])("breaks every code of size %i over %i letters", (size, letters) => {
    expect(winsAtGuess({ size, letters }).reduce((a, b) => a + b)).toBe(letters ** size);
  });

  test("has no guess for scores that contradict each other", () => {
    const turns = [
      { guess: "AABB", rightLetters: 0, rightPlace: 0 },
      { guess: "ABAB", rightLetters: 1, rightPlace: 0 },
    ];
    expect(coach.advise(turns)).toEqual({ possible: [1296, 256, 0] });
  });

  test("stops at its limit", () => {
    expect(canCoach({ size: 4, letters: 10 })).toBe(true);
    expect(() => new Coach({ size: 12, letters: 26 })).toThrow("up to 10000 codes");
  });
});
