import { describe, expect, test } from "vitest";
import { canCoach, Coach } from "../../../src/features/games/rules/mastermind/coach.ts";
import { allCodes, winsAtGuess } from "../../../src/features/games/rules/mastermind/record.ts";
import {
  checkScore,
  fits,
  randomCode,
  score,
  type Shape,
  type Turn,
} from "../../../src/features/games/rules/mastermind/rules.ts";
import { run } from "../../../src/machine/run.ts";
import cases from "./cases/games.json";

/** A coach whose every count is held to one made by the rules alone. */
function auditedCoach(shape: Shape): Pick<Coach, "advise"> {
  const coach = new Coach(shape);
  const fitting = new Map([["[]", allCodes(shape)]]);
  return {
    advise(turns: Turn[]) {
      const before = fitting.get(JSON.stringify(turns.slice(0, -1))) ?? [];
      const codes = before.filter((code) => turns.every((turn) => fits(code, turn)));
      fitting.set(JSON.stringify(turns), codes);
      const advice = coach.advise(turns);
      const guess = advice.suggestion?.guess ?? "";
      const piles = [...Map.groupBy(codes, (code) => JSON.stringify(score(code, guess))).values()];
      expect(advice.possible.at(-1)).toBe(codes.length);
      expect(advice.suggestion?.worstCase).toBe(Math.max(...piles.map(({ length }) => length)));
      return advice;
    },
  };
}

const auditedWins = (shape: Shape): number[] => winsAtGuess(shape, auditedCoach(shape));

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

describe("the built-in score", () => {
  const modules = { "helper.ts": 'export { score } from "stepbook/mastermind";' };
  const printFrom = (file: string) =>
    run({
      modules,
      source: `import { score } from "${file}";\nconsole.log(score("AABC", "ADAA"));`,
    });

  test("serves a helper file, and takes no steps that would show how", async () => {
    const { outcome } = await printFrom("./helper");
    expect(outcome).toMatchObject({ output: "2 and 1\n", steps: 1 });
  });

  test("cannot be borrowed by an answer", async () => {
    const { outcome } = await printFrom("stepbook/mastermind");
    expect(outcome.problems).toMatchObject([{ kind: "syntax", line: 1 }]);
  });
});

describe("the coach", () => {
  const coach = new Coach(CLASSIC);

  test.each(cases.codesLeftAfterAABB)("counts $codes after AABB", ({ exact, misplaced, codes }) => {
    const turn = { guess: "AABB", rightLetters: exact + misplaced, rightPlace: exact };
    expect(coach.advise([turn]).possible).toEqual([1296, codes]);
  });

  test("takes Knuth's 5801 guesses over all 1296 codes", () => {
    const wins = auditedWins(CLASSIC);
    expect(wins).toEqual(cases.knuth.winsAtGuess);
    expect(wins.reduce((sum, count, i) => sum + count * (i + 1), 0)).toBe(cases.knuth.totalGuesses);
  });

  test.each([
    [1, 1],
    [1, 26],
    [3, 5],
    [7, 2],
  ])("breaks every code of size %i over %i letters", (size, letters) => {
    expect(auditedWins({ size, letters }).reduce((a, b) => a + b)).toBe(letters ** size);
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
