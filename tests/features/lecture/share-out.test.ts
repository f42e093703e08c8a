import { expect, test } from "vitest";
import { shareOut } from "../../../src/features/lecture/rules/share-out.ts";

const groupsOf = (...sizes: number[]): number[][] =>
  shareOut(
    sizes.map((size) => ({ size })),
    10,
  ).map((group) => group.map(({ size }) => size));

test("what fits stays together", () => {
  expect(groupsOf(3, 3, 4)).toEqual([[3, 3, 4]]);
  expect(groupsOf()).toEqual([]);
});

test("no last piece is left on a slide of its own", () => {
  expect(groupsOf(2, 2, 2, 2, 2, 2).map(({ length }) => length)).toEqual([3, 3]);
});

test("a piece that is too large is kept whole, and alone", () => {
  expect(groupsOf(1, 14, 1)).toEqual([[1], [14], [1]]);
});
