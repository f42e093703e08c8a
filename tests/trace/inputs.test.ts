import { describe, expect, test } from "vitest";
import { makeInput, SHAPES, type Shape } from "../../src/trace/inputs.ts";
import { isAscending, parseTarget, parseValues, writeValues } from "../../src/trace/parse-input.ts";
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
  ])("reads %j", (text, values) => {
    expect(parseValues(text)).toEqual({ values });
  });

  test.each([
    ["5, two, 4", "“two” is not a number."],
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
