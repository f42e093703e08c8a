import { expect, test } from "vitest";
import {
  numberAfter,
  numbersIn,
  same,
  show,
  valuesIn,
} from "../../../src/features/exercise/rules/checks.ts";

test("tells a minus sign from a hyphen", () => {
  expect(numbersIn("-3, 4-5 day-6 (-7.5) --8.")).toEqual([-3, 4, 5, 6, -7.5, 8]);
});

test("finds the number after a label, on that line only", () => {
  expect(numberAfter("right LETTERS: 2, in place: 1", "Right letters")).toBe(2);
  expect(numberAfter("Right letters\n3", "Right letters")).toBeUndefined();
});

test("finds letters however they are spaced, and not inside labels", () => {
  for (const text of ["Code: ABBC", "CODE A B B C", "[ 'A', 'B', 'B', 'C' ]"]) {
    expect(valuesIn(text, ["A", "B", "C"])).toEqual(["A", "B", "B", "C"]);
  }
});

test("compares contents, kinds and cycles", () => {
  const loop = () => {
    const node: { next?: unknown } = {};
    return (node.next = node);
  };
  expect(same(loop(), loop())).toBe(true);
  expect(same({ a: 0, b: NaN }, { b: NaN, a: -0 })).toBe(true);
  for (const other of [["1"], [1, undefined], { 0: 1 }, new Set([1]), 1]) {
    expect(same([1], other)).toBe(false);
  }
  expect(show(loop())).toBe("{ next: (a cycle) }");
  expect(show(Array(50).fill(0))).toMatch(/0, … 10 more]$/);
});

test.each([
  ["1.407\n2.512", [407, 512], [407, 512]],
  ["407,512-600", [407, 512, 600], [407, 512, 600]],
  ["1.5550142, 555-0117 and 5,550,168", [5550142, 5550117, 5550168], [5550142, 5550117, 5550168]],
  ["2.5 -407", [2.5, 407, -407], [2.5, -407]],
  ["4,0,7", [407], []],
])("finds the values in %j", (text, values, found) => {
  expect(valuesIn(text, values)).toEqual(found);
});
