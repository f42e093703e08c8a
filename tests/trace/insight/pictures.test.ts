import { describe, expect, test } from "vitest";
import { bucketsAt, digitAt } from "../../../src/trace/insight/buckets.ts";
import { callTree } from "../../../src/trace/insight/call-tree.ts";
import { heapAt } from "../../../src/trace/insight/heap.ts";
import { inputSlots } from "../../../src/trace/insight/lookup.ts";
import { notesAt, type Notes } from "../../../src/trace/insight/notes.ts";
import { makeInput } from "../../../src/trace/inputs.ts";
import { seededRandom } from "../../../src/trace/random.ts";
import { algorithm, statesOf, traceOf } from "../traces.ts";
import { changes, film } from "./truths.ts";

const settled = (notes: Notes): string => notes.settled.join("");
const ruledOut = (notes: Notes): string => notes.ruledOut.join("");
const brackets = (notes: Notes): string =>
  notes.brackets.map(({ from, to, labels }) => `${from}-${to} ${labels[0]}`).join(", ");

const SORTS = `bubble-sort cocktail-sort comb-sort selection-sort insertion-sort shell-sort
  binary-insertion-sort merge-sort merge-sort-bottom-up quick-sort quick-sort-hoare
  quick-sort-three-way heap-sort counting-sort radix-sort`.split(/\s+/);

describe("settled", () => {
  test.each(SORTS)("in %s, is in its sorted place and is never written again", async (name) => {
    for (const shape of ["random", "few-distinct"] as const) {
      const input = makeInput(shape, 7, seededRandom(3));
      const sorted = input.toSorted((a, b) => a - b);
      const trace = await traceOf(algorithm(name), input);
      const final = inputSlots(trace, trace.at(trace.steps));
      for (const state of statesOf(trace)) {
        for (const index of notesAt(trace, state).settled) {
          expect(inputSlots(trace, state)[index]).toEqual(final[index]);
          expect(final[index].value).toBe(sorted[index]);
        }
      }
      expect(notesAt(trace, trace.at(trace.steps)).settled).toHaveLength(7);
    }
  });

  test("grows from the right in bubble sort, and from the left in selection sort", async () => {
    const input = [4, 3, 2, 1];
    const bubble = await traceOf(algorithm("bubble-sort"), input);
    expect(film(bubble, settled)).toEqual(["3", "23", "0123"]);
    expect(film(bubble, settled, { settled: false })).toEqual([]);
    const selection = await traceOf(algorithm("selection-sort"), [2, 4, 1, 3]);
    expect(film(selection, settled)).toEqual(["0", "01", "0123"]);
  });

  test("grows with no write in a sort of sorted values, but not in a mere look at them", async () => {
    const selection = await traceOf(algorithm("selection-sort"), [1, 2, 3, 4]);
    expect(film(selection, settled)).toEqual(["0", "01", "0123"]);
    const look = "function main(a) { for (const x of a) if (x < a[0]) return; }";
    expect(film(await traceOf(look, [1, 2, 3, 4]), settled)).toEqual([]);
  });

  test("is not claimed by hindsight for a value that starts in its place", async () => {
    const trace = await traceOf(algorithm("insertion-sort"), [1, 3, 2, 4]);
    const first = statesOf(trace).find((state) => notesAt(trace, state).settled.length > 0);
    expect(first?.counts.comparisons).toBe(trace.countsAt(trace.steps).comparisons);
  });

  test("is withheld from what a broken sort leaves in the wrong place", async () => {
    const skipsLast = algorithm("bubble-sort").replace("a.length", "a.length - 1");
    expect(film(await traceOf(skipsLast, [4, 3, 2, 1]), settled)).toEqual([]);
  });
});

describe("searches", () => {
  const values = [1, 3, 5, 7, 9, 11, 13];

  test("binary search rules out what is outside its range", async () => {
    const trace = await traceOf(algorithm("binary-search"), values, 9);
    expect(film(trace, brackets)).toEqual(["0-6 7 in range", "4-6 3 in range", "4-4 1 in range"]);
    expect(film(trace, ruledOut)).toEqual(["3", "0123", "01235", "012356"]);
    expect(film(trace, brackets, { range: false })).toEqual([]);
  });

  test("linear search rules out only what it has tested", async () => {
    const trace = await traceOf(algorithm("linear-search"), values, 5);
    expect(film(trace, ruledOut)).toEqual(["0", "01"]);
  });

  test.each([
    ["jump", "3-8 6 in range"],
    ["exponential", "2-8 7 in range"],
    ["interpolation", "3-8 6 in range"],
  ])("%s search has its range", async (name, second) => {
    const trace = await traceOf(algorithm(`${name}-search`), [1, 3, 4, 7, 9, 12, 15, 17, 40], 15);
    const frames = film(trace, brackets);
    expect(frames[0]).toBe("0-8 9 in range");
    expect(frames[1]).toBe(second);
  });

  test("a jump search's last range is its block", async () => {
    const trace = await traceOf(algorithm("jump-search"), [1, 3, 4, 7, 9, 12, 15, 17, 40], 9);
    expect(film(trace, brackets).at(-1)).toBe("3-5 3 in range");
  });

  test("a range that starts at the length stops short of hi", async () => {
    const trace = await traceOf(algorithm("lower-bound"), values, 2);
    expect(film(trace, brackets)).toEqual(["0-6 7 in range", "0-2 3 in range", "0-0 1 in range"]);
  });

  test("a range is found under any names, and a lesson can name another", async () => {
    const source = algorithm("binary-search")
      .replace(/\blo\b/g, "p")
      .replace(/\bhi\b/g, "q");
    const trace = await traceOf(source, values, 11);
    expect(film(trace, brackets).at(-1)).toBe("4-6 3 in range");
    expect(film(trace, brackets, { range: ["mid", "q"] }).at(-1)).toBe("5-6 2 in range");
  });
});

describe("sorts", () => {
  test("a partition's two sides are what its comparisons have shown", async () => {
    const trace = await traceOf(algorithm("quick-sort"), [7, 2, 8, 5]);
    const frames = film(trace, brackets);
    expect(frames).toContain("0-0 ≥ 5, 1-1 < 5");
    expect(frames).toContain("0-0 < 5, 2-3 ≥ 5");
    expect(film(trace, ({ pivot }) => `${pivot ?? ""}`).slice(0, 2)).toEqual(["3", "1"]);
  });

  test("a three-way partition has an equal part", async () => {
    const trace = await traceOf(algorithm("quick-sort-three-way"), [5, 5, 5, 8, 2]);
    expect(film(trace, brackets).join()).toMatch(/< 5, .*= 5, .*> 5/);
  });

  test("a merge has two halves", async () => {
    const trace = await traceOf(algorithm("merge-sort"), [3, 1, 2]);
    expect(film(trace, brackets)).toContain("0-1 left half, 2-2 right half");
  });

  test("a prefix is called in order only while it is", async () => {
    const source = algorithm("insertion-sort");
    const show = async (code: string) =>
      film(await traceOf(code, [3, 2, 1]), brackets, { prefix: "i" });
    expect((await show(source)).at(-1)).toBe("0-2 in order");
    expect(await show(source.replace("> key", "< key"))).toEqual(["0-0 in order"]);
  });

  test("a cocktail sort's range closes in from both ends", async () => {
    const trace = await traceOf(algorithm("cocktail-sort"), [6, 5, 4, 3, 2, 1]);
    expect(film(trace, brackets).slice(0, 3)).toEqual([
      "0-5 6 in range",
      "0-4 5 in range",
      "1-4 4 in range",
    ]);
  });

  test("a gap leaves one chain of values in play", async () => {
    const trace = await traceOf(algorithm("shell-sort"), [4, 3, 2, 1]);
    expect(film(trace, ({ idle }) => idle.join(""), { gap: "gap" })).toEqual(["13", "02"]);
  });
});

test("the call tree has the recursive calls and not their helpers", async () => {
  const outline = async (name: string): Promise<string[]> =>
    callTree(await traceOf(algorithm(name), [3, 1, 2]))
      .finish()
      .map((c) => `${c.depth}:${c.from}-${c.to}`);
  expect(await outline("merge-sort")).toEqual(["0:0-2", "1:0-1", "2:0-0", "2:1-1", "1:2-2"]);
  expect(await outline("quick-sort")).toEqual(["0:0-2", "1:0-0", "1:2-2"]);
  expect(await outline("merge-sort-bottom-up")).toEqual([]);
});

test("a heap shrinks as roots are swapped out, and knows which way up it is", async () => {
  const trace = await traceOf(algorithm("heap-sort"), [1, 2, 3, 4]);
  const sizes = changes(statesOf(trace).map((state) => `${heapAt(trace, state).size}`));
  expect(sizes.slice(0, 4)).toEqual(["4", "3", "2", "1"]);
  expect(heapAt(trace, trace.at(0)).misplaced).toEqual([1, 2, 3]);
  const smallestFirst = algorithm("heap-sort")
    .replace("] > a", "] < a")
    .replace("] >= a", "] <= a");
  const flipped = await traceOf(smallestFirst, [1, 4, 3, 2]);
  expect(heapAt(flipped, flipped.at(0)).misplaced).toEqual([3]);
});

test("buckets hold the values by the digit in use", async () => {
  const trace = await traceOf(algorithm("radix-sort"), [21, 12, 11]);
  const frames = statesOf(trace).map((state) => {
    const contents = bucketsAt(trace, state)?.contents.slice(1, 3) ?? [];
    return `${digitAt(state)}: ${contents.map((bucket) => bucket.items().map(({ value }) => value)).join("|")}`;
  });
  expect(frames).toContain("0: 21,11|12");
  expect(frames).toContain("1: 11,12|21");
});
