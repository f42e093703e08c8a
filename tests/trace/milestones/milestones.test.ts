import { describe, expect, test } from "vitest";
import { describeMilestone } from "../../../src/trace/milestones/describe.ts";
import { milestonesOf } from "../../../src/trace/milestones/milestones.ts";
import { arrayTable } from "../../../src/trace/milestones/table.ts";
import type { Trace } from "../../../src/trace/trace.ts";
import { algorithm, traceOf } from "../traces.ts";
import { PASTED } from "./pasted.ts";
import { kindsIn, rowsOf, sentencesOf } from "./summaries.ts";

const EIGHT = [5, 8, 2, 7, 4, 3, 6, 1];
const ODD = [1, 3, 5, 7, 9, 11, 13, 15, 17];
const pasted: Record<string, string> = PASTED;
const run = (name: string, input?: unknown[], target?: unknown): Promise<Trace> =>
  traceOf(pasted[name] ?? algorithm(name), input, target);

test.each([
  ["bubble-sort", "7 pass"],
  ["cocktail-sort", "3 pass"],
  ["selection-sort", "7 pass"],
  ["shell-sort", "3 pass"],
  ["radix-sort", "1 pass"],
  ["insertion-sort", "7 insertion"],
  ["binary-insertion-sort", "7 insertion"],
  ["merge-sort", "7 merge"],
  ["merge-sort-bottom-up", "7 merge"],
  ["quick-sort", "5 partition"],
  ["quick-sort-hoare", "7 partition"],
  ["heap-sort", "11 sift"],
  ["bubbleByDoWhile", "8 pass"],
  ["bubbleByBreak", "8 pass"],
  ["bubbleByRecursion", "7 pass"],
  ["selectionByHelper", "7 pass"],
  ["selectionByCallback", "7 pass"],
  ["insertionBySwaps", "7 insertion"],
  ["insertionByRecursion", "7 insertion"],
  ["mergeBySlices", "7 merge"],
  ["mergeByCopies", "7 merge"],
  ["quickByFilter", "5 partition"],
  ["quickByPush", "5 partition"],
])("%s of eight has %s", async (name, kinds) => {
  expect(kindsIn(await run(name, EIGHT))).toBe(kinds);
});

test.each([
  ["binary-search", "3 probe"],
  ["linear-search", "6 probe"],
  ["searchByRecursion", "3 probe"],
])("%s has %s", async (name, kinds) => {
  expect(kindsIn(await run(name, ODD, 11))).toBe(kinds);
});

test.each([
  ["sortInProgram", "3 pass"],
  ["searchInProgram", "3 probe"],
  ["growingBlock", "3 resize"],
  ["growingArray", "3 resize"],
])("the whole program %s has %s", async (name, kinds) => {
  expect(kindsIn(await run(name))).toBe(kinds);
});

describe("a run of no known shape", () => {
  const FIBONACCI = "function f(n) {\nif (n < 2) return n;\nreturn f(n - 1) + f(n - 2);\n}\nf(2);";
  test.each([
    ["let x = 1;\nx++;", ""],
    ["let t = 0;\nfor (const x of [4, 5, 6]) t += x;\nconsole.log(t);", "3 turn"],
    ["for (let r = 0; r < 2; r++)\nfor (let c = 0; c < 5; c++) console.log(c);", "2 turn"],
    ["for (const x of [1, 2]) console.log(x);\nfor (const y of [3, 4]) console.log(y);", "2 loop"],
    ["for (let i = 0; i < 3; i++) {\nswitch (i) {\ncase 1:\nbreak;\n}\n}", "3 turn"],
    ["const a = [4, 9, 1];\nlet n = 0;\nfor (const x of a)\nif (x > 3) n++;", "3 turn"],
    ["const a = [4, 9];\nconst b = [0, 0, 0];\nfor (let i = 0; i < 2; i++) b[i] = a[i];", "2 turn"],
    [FIBONACCI, "3 call, 3 return"],
  ])("%j has %j", async (source, kinds) => {
    expect(kindsIn(await traceOf(source))).toBe(kinds);
  });

  test.each([
    ["for (let j = 0; j < i; j++) if (a[i] === a[j]) return;", "7 turn"],
    ["for (let j = 0; j < i; j++) if (a[i] < a[j]) b.length++;", "7 pass"],
    ["if (a[i - 1] < a[i]) b.push(a[i - 1]);", "7 turn"],
  ])("%j inserts and merges nothing", async (body, kinds) => {
    const source = `function main(a) {\nconst b = [];\nfor (let i = 1; i < 8; i++) {\n${body}\n}\n}`;
    expect(kindsIn(await traceOf(source, EIGHT.toSorted()))).toBe(kinds);
  });

  test("is not taken for the algorithm that it is named after", async () => {
    const source =
      "function mergeSort(a) {\nlet pass = 0;\nfor (const pivot of a) pass += pivot;\n}";
    expect(kindsIn(await traceOf(source, EIGHT))).toBe("8 turn");
  });
});

test.each<[string, number, string]>([
  ["bubble-sort", 0, "Pass 1 makes 7 comparisons, and carries 8 from index 1 to index 7."],
  ["selection-sort", 0, "Pass 1 makes 7 comparisons, and 5 and 1 swap places."],
  ["insertion-sort", 1, "Insertion 2: 2 goes in at index 0, and 2 values had to make room."],
  ["merge-sort", 2, "Merge 3 joins `[5, 8]` and `[2, 7]` into `[2, 5, 7, 8]`, with 3 comparisons."],
  [
    "mergeBySlices",
    2,
    "Merge 3 joins `[5, 8]` and `[2, 7]` into `[2, 5, 7, 8]`, with 3 comparisons.",
  ],
  ["quick-sort", 1, "Partition 2 splits 7 values round the pivot, 5, and leaves it at index 4."],
  [
    "quick-sort-hoare",
    0,
    "Partition 1 splits 8 values round the pivot, 7, and leaves it at index 6.",
  ],
  ["quickByFilter", 0, "Partition 1 splits 8 values round the pivot, 5."],
  ["heap-sort", 1, "Sift 2: 2 sinks from index 2 to index 6."],
])("tells %s", async (name, index, sentence) => {
  expect(sentencesOf(await run(name, EIGHT))[index]).toBe(sentence);
});

test("tables the array after each pass", async () => {
  const trace = await run("bubble-sort", [5, 9, 2, 7, 3, 6]);
  expect(rowsOf(trace)).toEqual([
    "Start: 5 9 2 7 3 6",
    "Pass 1: 5 2* 7* 3* 6* 9*",
    "Pass 2: 2* 5* 3* 6* 7* 9",
    "Pass 3: 2 3* 5* 6 7 9",
    "Pass 4: 2 3 5 6 7 9",
  ]);
});

test("a sort that makes new arrays has no table of one", async () => {
  expect(rowsOf(await run("mergeBySlices", EIGHT))).toBeUndefined();
});

test.each([[[]], [[1]], [[2, 1]], [[3, 3, 3, 3]], [[1, 2, 3, 4]], [["b", "c", "a"]]])(
  "every milestone of %j is in order, and can be told",
  async (input) => {
    const names = ["bubble-sort", "insertion-sort", "merge-sort", "quick-sort", "heap-sort"];
    for (const name of [...names, "mergeBySlices", "quickByFilter", "bubbleByDoWhile"]) {
      const trace = await run(name, input);
      const milestones = milestonesOf(trace)?.finish() ?? [];
      arrayTable(trace, milestones);
      for (const [index, milestone] of milestones.entries()) {
        expect(milestone.to).toBeGreaterThan(milestones[index - 1]?.to ?? 0);
        expect(describeMilestone(trace, milestone)).not.toMatch(/undefined|NaN|-1|Infinity/);
      }
    }
  },
);

test("a long run is read in slices", async () => {
  const trace = await run(
    "bubble-sort",
    Array.from({ length: 90 }, (_, index) => 90 - index),
  );
  expect(milestonesOf(trace)?.result).toBeUndefined();
  expect(kindsIn(trace)).toBe("89 pass");
});
