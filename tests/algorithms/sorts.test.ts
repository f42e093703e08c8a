import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countingSort } from "../../src/algorithms/counting-sort.ts";
import { mergeSort } from "../../src/algorithms/merge-sort.ts";
import { radixSort } from "../../src/algorithms/radix-sort.ts";

type Sort = (a: number[]) => void;

const folder = new URL("../../src/algorithms/", import.meta.url);
const files = readdirSync(folder);
const sorts: [string, Sort][] = [];
for (const file of files.filter((name) => /-sort.*\.ts$/.test(name))) {
  const name = file.slice(0, -3).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const module = (await import(new URL(file, folder).href)) as Record<string, Sort>;
  sorts.push([name, module[name]]);
}

function expectSorts(sort: Sort, value: fc.Arbitrary<number>): Promise<void> {
  const property = fc.property(fc.array(value, { maxLength: 50, size: "max" }), (input) => {
    const a = [...input];
    sort(a);
    expect(a).toEqual(input.toSorted((x, y) => x - y));
  });
  return fc.assert(property, { seed: 1, numRuns: 150 });
}

test("all fifteen sorts are tested", () => expect(sorts).toHaveLength(15));

describe.each(sorts)("%s", (_, sort) => {
  test("gives an ordered permutation", async () => {
    await expectSorts(sort, fc.nat(5));
    await expectSorts(sort, fc.nat(9999));
    if (sort === countingSort || sort === radixSort) return;
    const anyNumber = fc.double({ noNaN: true }).map((x) => x + 0);
    await expectSorts(sort, anyNumber);
  });

  test("ends on all-equal input", () => {
    const a = new Array<number>(200).fill(7);
    sort(a);
    expect(a).toEqual(new Array(200).fill(7));
  });
});

describe.each([
  ["Counting sort", countingSort],
  ["Radix sort", radixSort],
])("%s", (name, sort) => {
  test.each([-3, 2.5, 1e12, NaN, Infinity])("names %s and leaves the input alone", (bad) => {
    const a = [4, 1, bad];
    expect(() => sort(a)).toThrow(`${name} cannot take ${bad}: it needs whole numbers from 0 to`);
    expect(a).toEqual([4, 1, bad]);
  });
});

test("radix sort takes nine digits", () => expectSorts(radixSort, fc.nat(999_999_999)));

test("merge sort takes a range and another order", () => {
  const words = ["bird", "to", "cat", "be", "a", "spare", ""];
  mergeSort(words, 0, 4, (x, y) => x.length < y.length);
  expect(words).toEqual(["a", "to", "be", "cat", "bird", "spare", ""]);
});

test.each(files)("%s fits beside a picture", (file) => {
  const lines = readFileSync(new URL(file, folder), "utf8").split("\n");
  const shown = lines.filter((line) => !line.trim().startsWith("// #say "));
  expect(shown.filter((line) => line.length >= 60)).toEqual([]);
});
