import { describe, expect, test } from "vitest";
import { callText, findCall } from "../../../src/features/lab/rules/calling.ts";
import { labInput } from "../../../src/features/lab/rules/inputs.ts";
import { memoryUse } from "../../../src/features/lab/rules/memory.ts";
import { STARTERS } from "../../../src/features/lab/rules/own-sort.ts";
import { ownSort, type EntryChoice } from "../../../src/features/lab/rules/sorts.ts";
import { runTrial } from "../../../src/features/lab/rules/trial.ts";
import { run } from "../../../src/machine/run.ts";

/** The call that the lab settles on, and whether it then sorts. */
async function tried(source: string, entry?: EntryChoice): Promise<[string | undefined, boolean]> {
  const sort = await findCall(run, ownSort(source, entry));
  const { failure } = await runTrial(run, sort, labInput("random", 12));
  return [sort.call && callText(sort.call), !failure];
}

/** An insertion sort of `a` from index `from` up to but not including `to`. */
const insertion = (header: string, from = "0", to = "a.length"): string => `function ${header} {
  for (let i = ${from} + 1; i < ${to}; i++) {
    for (let j = i; j > ${from} && a[j] < a[j - 1]; j--) [a[j], a[j - 1]] = [a[j - 1], a[j]];
  }
}
`;

const MERGE = `function mergeSort(arr: number[], temp: number[], left: number, right: number) {
  if (right - left < 2) return;
  const mid = (left + right) >> 1;
  mergeSort(arr, temp, left, mid);
  mergeSort(arr, temp, mid, right);
  merge(arr, temp, left, mid, right);
}
function merge(arr, temp, left, mid, right) {
  let [i, j] = [left, mid];
  for (let k = left; k < right; k++) {
    temp[k] = j === right || (i < mid && arr[i] <= arr[j]) ? arr[i++] : arr[j++];
  }
  for (let k = left; k < right; k++) arr[k] = temp[k];
}`;

describe("a correct sort is given what it expects", () => {
  test.each(["n", "size", "SIZE", "arraySize", "numItems", "arr_len", "howMany", "taille", "end"])(
    "a size named %s",
    async (size) => {
      const source = insertion(`sort(a: number[], ${size}: number)`, "0", size);
      expect(await tried(source)).toEqual(["sort(a, a.length)", true]);
    },
  );

  test.each([
    ["lo", "hi"],
    ["start", "end"],
    ["startIndex", "endIndex"],
    ["p", "r"],
    ["x", "y"],
    ["debut", "fin"],
  ])("a range from %s to %s, with or without its end", async (from, to) => {
    const header = `sort(a, ${from}, ${to})`;
    expect(await tried(insertion(header, from, to))).toEqual(["sort(a, 0, a.length)", true]);
    expect(await tried(insertion(header, from, `${to} + 1`))).toEqual([
      "sort(a, 0, a.length - 1)",
      true,
    ]);
  });

  test.each([
    [insertion("sort(n, a)", "0", "n"), "sort(a.length, a)"],
    [insertion("sort(a, last)", "0", "last + 1"), "sort(a, a.length - 1)"],
    [insertion("sort(a, lo = 0, hi = a.length)", "lo", "hi"), "sort(a)"],
    [insertion("sort(a, lo = 0, hi)", "lo", "hi"), "sort(a, 0, a.length)"],
    ["const tidy = (l, n) => l.slice(0, n).sort((x, y) => x - y);", "tidy(l, l.length)"],
    ["function sort(a, cmp?) { a.sort((x, y) => (cmp ? cmp(x, y) : x - y)); }", "sort(a)"],
    [
      "function sort(a, ascending) { a.sort((x, y) => (ascending ? x - y : y - x)); }",
      "sort(a, true)",
    ],
    [
      'import { heapSort } from "stepbook/algorithms/heap-sort";\nconst sort = heapSort;',
      "sort(a)",
    ],
    [MERGE, "mergeSort(arr, [...arr], 0, arr.length)"],
    [
      `function countSort(a, max) {
        const found = [];
        for (let v = 0; v <= max; v++) for (const x of a) if (x === v) found.push(x);
        return found;
      }`,
      "countSort(a, Math.max(0, ...a))",
    ],
  ])("other parameters (%#)", async (source, call) => {
    expect(await tried(source)).toEqual([call, true]);
  });
});

test("a sort that is out by one is not rescued by a call that it does not mean", async () => {
  const overruns = insertion("sort(a, size)", "0", "size - 1");
  expect(await tried(overruns)).toEqual(["sort(a, a.length)", false]);
  const stopsShort = `${insertion("sort(a, lo, hi)", "lo", "hi")}
    const b = [2, 1];
    sort(b, 0, b.length - 1);`;
  expect(await tried(stopsShort)).toEqual(["sort(a, 0, a.length - 1)", false]);
});

test("a parameter that needs a function is named, and the sort is not called wrong", async () => {
  const sort = await findCall(run, ownSort("function sort(a, less) { less(a[0], a[1]); }"));
  expect(sort).toMatchObject({
    failure: { kind: "program", message: expect.stringContaining("`less`") },
  });
});

test("a buffer that the lab supplies counts as extra memory", async () => {
  const { trace } = await runTrial(run, await findCall(run, ownSort(MERGE)), labInput("random", 8));
  expect(memoryUse(trace).slots).toBe(8);
});

describe("which function is the sort", () => {
  const edited = insertion("sort(a)");

  test.each([
    [
      "one below the starter",
      STARTERS.typescript + insertion("insertionSort(a)"),
      "insertionSort(a)",
    ],
    ["one above the starter", insertion("mine(a)") + STARTERS.typescript, "mine(a)"],
    ["one below an edited starter", edited + insertion("randomizedSort(a)"), "randomizedSort(a)"],
    [
      "not a helper",
      `${STARTERS.typescript}function swap(a, i, j) {}\nconst isSorted = (a) => 1;`,
      "sort(a)",
    ],
    ["not what tests it", `${edited}function testSort(a) { sort(a); }`, "sort(a)"],
    [
      "not what it calls",
      `${insertion("sortPart(a, n)", "0", "n")}const mine = (a) => sortPart(a, a.length);`,
      "mine(a)",
    ],
  ])("%s", async (_name, source, call) => {
    expect(await tried(source)).toEqual([call, true]);
  });

  test("a broken one below the starter is not hidden by it", async () => {
    expect(await tried(`${STARTERS.typescript}function bubble(a) {}`)).toEqual([
      "bubble(a)",
      false,
    ]);
  });

  test("the student's choice holds until another is added", async () => {
    const two = STARTERS.typescript + insertion("mySort(a)");
    const choice = { name: "sort", among: ["mySort", "sort"] };
    expect((await findCall(run, ownSort(two))).entry?.among).toEqual(choice.among);
    expect(await tried(two, choice)).toEqual(["sort(a)", true]);
    expect(await tried(two + insertion("newSort(a)"), choice)).toEqual(["newSort(a)", true]);
  });
});
