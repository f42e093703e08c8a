import { describe, expect, test } from "vitest";
import { makeInput, SHAPES, type Shape } from "../../src/trace/inputs.ts";
import { writeValues } from "../../src/trace/input-values.ts";
import {
  isAscending,
  parseTarget,
  parseValues,
} from "../../src/features/stepper/rules/parse-input.ts";
import { seededRandom } from "../../src/trace/random.ts";

describe("made-up input", () => {
  const make = (shape: Shape, size: number): number[] => makeInput(shape, size, seededRandom(size));

  test.each([0, 1, 2, 8, 500])("has the size asked for: %i", (size) => {
    for (const shape of Object.keys(SHAPES) as Shape[])
      expect(make(shape, size)).toHaveLength(size);
  });

  test.each([8, 21, 500])("has the shape asked for at size %i", (size) => {
    const descents = (values: number[]): number =>
      values.filter((value, index) => value < values[index - 1]).length;
    expect(new Set(make("random", size)).size).toBe(size);
    expect(descents(make("sorted", size))).toBe(0);
    expect(descents(make("reversed", size))).toBe(size - 1);
    expect(descents(make("nearly-sorted", size))).toBe(Math.ceil((size - 1) / 10));
    expect(new Set(make("few-distinct", size)).size).toBe(4);
  });
});

describe("typed input", () => {
  test.each([
    ["5, 2, 4", [5, 2, 4]],
    [" [5 2;4,] ", [5, 2, 4]],
    ["{1, 2};", [1, 2]],
    ["-1.5 −2 +3 1e3 -0", [-1.5, -2, 3, 1000, 0]],
    ["", []],
    ["5,2,4", [5, 2, 4]],
    ["1,5", [1, 5]],
    ["170,450,802", [170, 450, 802]],
    ["170 450 802", [170, 450, 802]],
    ["1,2,3, 4,5", [1, 2, 3, 4, 5]],
    ["1.5,2.5, 3", [1.5, 2.5, 3]],
    ["01,02,03", [1, 2, 3]],
    ["1,000", [1000]],
    ["1,000, 2,000", [1000, 2000]],
    ["1,250 30 -2,500,000.5", [1250, 30, -2500000.5]],
    ["950, 1,050", [950, 1050]],
    ["1\u202f200, 2\u2009500", [1200, 2500]],
    ["1,5; 2,5", [1.5, 2.5]],
    ["1,5\t3\t-0,25", [1.5, 3, -0.25]],
    ["1.234,5; 7", [1234.5, 7]],
    ["\ufeff–3,\u00a0\u200b4", [-3, 4]],
  ])("reads %j", (text, values) => {
    expect(parseValues(text)).toEqual({ values });
  });

  test.each([
    ["5, two, 4", "“two” is not a number."],
    ["1,5 2,5", "“1,5” could mean “1.5” or “1, 5”. Write the one that you mean."],
    ["1,250; 2,500", "“1,250” could mean “1250” or “1.250”. Write the one that you mean."],
    [
      "5, 170,802",
      "“170,802” could mean “170802”, “170.802” or “170, 802”. Write the one that you mean.",
    ],
    ["1.000; 2.000", "“1.000” could mean “1000” or “1”. Write the one that you mean."],
    ["1 200, 2 500", "“1 200” could mean “1200” or “1, 200”. Write the one that you mean."],
    ["1 000 2 000", "“1 000” could mean “1000” or “1, 000”. Write the one that you mean."],
    ["1,000,2,000", expect.stringContaining("The commas in “1,000,2,000” are unclear.")],
    ["1–5", "“1-5” is not a number."],
    ["1".repeat(1e6), "That is too long. The most is 500 values."],
    ["NaN", "“NaN” is not a number."],
    ["0x10", "“0x10” is not a number."],
    ["1e999", "“1e999” is too large."],
    ["1 ".repeat(501), "That is 501 values, and the most is 500."],
  ])("names what is wrong (%#)", (text, error) => {
    expect(parseValues(text)).toEqual({ error });
  });

  test("reads back the words that it writes", () => {
    const values = ["fig", "ice cream", "it's", 'a "b"', "", "[x]", "10"];
    expect(parseValues(writeValues(values), "words")).toEqual({ values });
  });

  test("takes one target", () => {
    expect(parseTarget(" 7 ", "numbers")).toEqual({ value: 7 });
    expect(parseTarget("2,5", "numbers")).toEqual({ value: 2.5 });
    expect(parseTarget("2,000", "numbers")).toEqual({ value: 2000 });
    expect(parseTarget("7 8", "numbers")).toEqual({ error: "Give one number to search for." });
    expect(parseTarget("", "words")).toEqual({ error: "Give one word to search for." });
  });

  test("counts equal neighbours as in order", () => {
    expect(
      [
        [1, 1, 2],
        [2, 10],
        [2, 1],
      ].map(isAscending),
    ).toEqual([true, true, false]);
  });
});
