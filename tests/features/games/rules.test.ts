import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  bestMarks,
  markGuess,
  notInWord,
  placedLetters,
  repeatNote,
} from "../../../src/features/games/rules/bird.ts";
import { lettersOf } from "../../../src/features/games/rules/letters.ts";
import { progress } from "../../../src/features/games/rules/modwordle.ts";
import { lengthOf } from "../../../src/features/games/programs/choose-word.ts";
import { sieve } from "../../../src/features/games/programs/sieve.ts";
import { numbersUpTo, wordValue } from "../../../src/features/games/rules/word-value.ts";
import {
  checkGuess,
  checkLength,
  standingOf,
} from "../../../src/features/games/rules/words/word-game.ts";
import cases from "./cases/games.json";

describe("Bird", () => {
  test.each(cases.bird)("marks $guess against $secret", ({ secret, guess, ...right }) => {
    expect(markGuess(secret, guess).join("")).toBe(right.marks);
    expect(notInWord(secret, [guess]).join("")).toBe(right.notInWord);
  });

  test("keeps every letter placed so far", () => {
    expect(placedLetters("plant", ["slate", "zzzzt"])).toEqual(["", "l", "a", "", "t"]);
  });

  test("a key never loses what was learned about it", async () => {
    const word = fc.string({ unit: fc.constantFrom(..."abcd"), minLength: 4, maxLength: 4 });
    const keepsItsMark = fc.property(word, fc.array(word), word, (secret, guesses, next) => {
      const after = bestMarks(secret, [...guesses, next]);
      for (const [letter, mark] of bestMarks(secret, guesses)) {
        expect(after.get(letter)).toBeOneOf(mark === "X" ? ["X", "O"] : [mark]);
        expect(mark === "-").toBe(!secret.includes(letter));
      }
    });
    await fc.assert(keepsItsMark, { seed: 1 });
  });

  test("explains a spare copy, and only that", () => {
    expect(repeatNote("crane", "eerie")).toMatch(
      /^You used “e” 3 times, but the word has it only once/,
    );
    expect(repeatNote("level", "hello")).toBeUndefined();
    expect(repeatNote("plant", "seeds")).toBeUndefined();
  });

  test.each<[string, string | undefined]>([
    ["5", undefined],
    [" 12 ", undefined],
    ["7", "No word has 7 letters. This list has words of length 3 to 5, 9 and 12."],
    ...["0", "13", "4.5", "-3", "five", "", "1e1"].map((typed): [string, string] => [
      typed,
      "The length must be a whole number from 1 to 12. This list has words of length 3 to 5, 9 and 12.",
    ]),
  ])("answers the length %j", (typed, problem) => {
    expect(checkLength(typed, [3, 4, 5, 9, 12])).toBe(problem);
  });
});

describe("modWordle", () => {
  test.each(cases.modWordle)("shows $progress for $guess", (right) => {
    expect(progress(right.secret, right.guess)).toBe(right.progress);
  });

  test("a win on the last attempt is a win", () => {
    const game = { secret: "four", gaveUp: false };
    expect(standingOf({ ...game, guesses: ["fine", "four"] }, 2)).toBe("won");
    expect(standingOf({ ...game, guesses: ["fine", "fear"] }, 2)).toBe("lost");
  });

  test.each(["fou", "fours"])("refuses %s", (guess) => {
    expect(checkGuess("four", guess)).toContain("needs 4 letters");
  });
});

test.each(cases.primes)("the primes of $word", ({ word, value, primes }) => {
  expect(wordValue(word)).toBe(value);
  expect(sieve(numbersUpTo(value))).toEqual(primes);
});

test.each([
  ["blåbær", 6],
  ["слово", 5],
  ["ẹ̀kọ́", 3],
  ["किताब", 3],
  ["𠮷野家", 3],
])("%s takes %i tiles", (word, tiles) => {
  expect(lettersOf(word)).toHaveLength(tiles);
  expect(lengthOf(word)).toBe(tiles);
  expect(markGuess(word, word)).toEqual(Array(tiles).fill("O"));
});
