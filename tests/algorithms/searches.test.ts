import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { binarySearch } from "../../src/algorithms/binary-search.ts";
import { exponentialSearch } from "../../src/algorithms/exponential-search.ts";
import { interpolationSearch } from "../../src/algorithms/interpolation-search.ts";
import { jumpSearch } from "../../src/algorithms/jump-search.ts";
import { linearSearch } from "../../src/algorithms/linear-search.ts";
import { lowerBound } from "../../src/algorithms/lower-bound.ts";
import { upperBound } from "../../src/algorithms/upper-bound.ts";

const value = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: -8, max: 8 }) },
  { weight: 1, arbitrary: fc.double({ noNaN: true }).map((x) => x + 0) },
);
const values = fc.array(value, { maxLength: 40, size: "max" });
const sorted = values.map((a) => a.toSorted((x, y) => x - y));
const options = { seed: 1, numRuns: 500 };

function forSorted(check: (a: number[], target: number) => void): Promise<void> {
  return fc.assert(fc.property(sorted, value, check), options);
}

describe("agreement with a plain scan", () => {
  test("linearSearch finds the first match in any order", () => {
    const property = fc.property(values, value, (a, target) => {
      expect(linearSearch(a, target)).toBe(a.indexOf(target));
    });
    return fc.assert(property, options);
  });

  test("jumpSearch finds the first match", () => {
    return forSorted((a, target) => {
      expect(jumpSearch(a, target)).toBe(a.indexOf(target));
    });
  });

  for (const search of [binarySearch, exponentialSearch, interpolationSearch]) {
    test(`${search.name} finds a match exactly when there is one`, () => {
      return forSorted((a, target) => {
        if (!a.includes(target)) expect(search(a, target)).toBe(-1);
        for (const present of a) expect(a[search(a, present)]).toBe(present);
      });
    });
  }

  test("the bounds count the values below, and up to, the target", () => {
    return forSorted((a, target) => {
      expect(lowerBound(a, target)).toBe(a.filter((x) => x < target).length);
      expect(upperBound(a, target)).toBe(a.filter((x) => x <= target).length);
    });
  });
});

test("the bounds take another order, and ignore spare capacity", () => {
  const words = ["a", "to", "be", "cat", "dog", "bird", "", ""];
  const shorter = (x: string, y: string): boolean => x.length < y.length;
  expect(lowerBound(words, "???", 6, shorter)).toBe(3);
  expect(upperBound(words, "???", 6, shorter)).toBe(5);
  expect(upperBound(words, "?????", 6, shorter)).toBe(6);
});
