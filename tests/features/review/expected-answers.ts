// What each prompt asks, worked out from its words alone, with no trace and none of the book's code.
import { showDrawn, type Values } from "../../../src/features/review/rules/draw.ts";
import type { Template } from "../../../src/features/review/rules/template.ts";

type Given = Record<"target" | "k" | "n" | "x" | "y" | "a" | "b" | "start" | "slots", number> & {
  input: number[];
  table: number[][];
  isCpp: boolean;
  line: (text: string) => string;
};

const sorted = (a: number[]): number[] => a.toSorted((x, y) => x - y);
const sum = (a: number[]): number => a.reduce((x, y) => x + y, 0);

function swap(a: number[], i: number, j: number): void {
  [a[i], a[j]] = [a[j], a[i]];
}

function probes({ input, target }: Given): string {
  const look = (lo: number, hi: number): number[] => {
    const mid = (lo + hi) >> 1;
    if (lo > hi) return [];
    if (input[mid] === target) return [mid];
    return [mid, ...(input[mid] < target ? look(mid + 1, hi) : look(lo, mid - 1))];
  };
  return look(0, input.length - 1).join(", ");
}

/** For each value, how many larger ones stand before it. */
const largerBefore = (a: number[]): number[] =>
  a.map((value, at) => a.slice(0, at).filter((other) => other > value).length);

const capacities = (slots: number, n: number): number[] =>
  slots >= n ? [slots] : [slots, ...capacities(2 * slots, n)];

const ANSWERS: Record<string, (given: Given) => string | number | number[]> = {
  "phone-numbers/loop-total": ({ input, start }) =>
    sum(input.slice(start).filter((_, at) => at % 2 === 0)),
  "call-records/column-total": ({ table, k }) => sum(table.map((row) => row[k])),
  "linear-search/comparisons": ({ input, target }) => input.indexOf(target) + 1,
  "binary-search/probes": probes,
  "binary-search/probes-when-absent": probes,
  "boundaries/lower-bound": ({ input, target }) => input.indexOf(target),
  "bubble-sort/after-passes"({ input: a, k }) {
    for (let pass = 0; pass < k; pass++)
      for (let i = 1; i < a.length; i++) if (a[i - 1] > a[i]) swap(a, i - 1, i);
    return a;
  },
  "bubble-sort/comparisons"({ input }) {
    const passes = Math.max(...largerBefore(input)) + 1;
    return sum(Array.from({ length: passes }, (_, done) => input.length - 1 - done));
  },
  "selection-sort/after-passes"({ input: a, k }) {
    for (let i = 0; i < k; i++) swap(a, i, a.indexOf(sorted(a)[i]));
    return a;
  },
  "insertion-sort/after-insertions": ({ input, k }) => [
    ...sorted(input.slice(0, k + 1)),
    ...input.slice(k + 1),
  ],
  "insertion-sort/comparisons": ({ input }) =>
    sum(largerBefore(input).map((passed, at) => Math.min(passed + 1, at))),
  "shell-sort/first-round": ({ input }) =>
    input.map((_, at) => sorted(input.filter((_, i) => i % 3 === at % 3))[Math.floor(at / 3)]),
  "merge-sort/one-merge": ({ input }) =>
    input.filter((value) => value <= Math.min(input[3], input[7])).length,
  "merge-sort/after-merges"({ input: a, k }) {
    const order = ["0-2", "2-4", "0-4", "4-6", "6-8"].map((range) => range.split("-").map(Number));
    for (const [from, to] of order.slice(0, k))
      a.splice(from, to - from, ...sorted(a.slice(from, to)));
    return a;
  },
  "quicksort/pivot-place": ({ input }) => sorted(input).indexOf(input[input.length - 1]),
  "quicksort/after-partition"({ input: a }) {
    const pivot = a[a.length - 1];
    for (let [i, j] = [0, 0]; j < a.length; j++) if (a[j] <= pivot) swap(a, i++, j);
    return a;
  },
  "heapsort/heapify"({ input: a }) {
    const sift = (at: number): void => {
      const top = a.indexOf(Math.max(a[at], ...a.slice(2 * at + 1, 2 * at + 3)));
      swap(a, at, top);
      if (top !== at) sift(top);
    };
    for (let at = a.length - 1; at >= 0; at--) sift(at);
    return a;
  },
  "counting-and-radix/radix-round": ({ input, k }) =>
    input.toSorted((x, y) => (x % 10 ** k) - (y % 10 ** k)),
  "values-and-references/aliases": ({ x, y }) => `${x + 10} ${y} ${x + 10}`,
  "values-and-references/second-name": ({ x, y }) => `${y + 10} ${y} ${x}`,
  "passing-to-functions/passing"({ x, y, isCpp }) {
    if (!isCpp) return `${x + 1} ${y}`;
    return x < y ? `${x} ${x + y + 10}` : `${x + y + 10} ${y}`;
  },
  "copies/shallow-copy": ({ x, y }) => `${x} ${y + 10}`,
  "pointers/assignment": ({ a, b }) => (a < b ? `${a} ${b + 10}` : `${b + 10} ${b}`),
  "pointers/arithmetic": ({ input, k }) => `${input[k + 1] + 1} ${input[k + 2]}`,
  "allocate-and-free/leak-on-the-way-out": ({ n, line }) =>
    n < 4 ? line("    return;") : n > 6 ? line("    row = ") : "No leak",
  "memory-bugs/which-line-leaks": ({ n, line }) =>
    ["No leak", line("    old = b"), line("}")][n % 3],
  "growing-an-array/capacity": ({ slots, n }) => Math.max(...capacities(slots, n)),
  "cost-of-growth/copies": ({ slots, n }) => sum(capacities(slots, n).slice(0, -1)),
};

export function expectedAnswer({ id, right }: Template, values: Values): string {
  const [, lesson, , name] = id.split("/");
  const { source, file } = right.program;
  const line = (start: string): string =>
    `Line ${source.split("\n").findIndex((text) => text.startsWith(start)) + 1}`;
  const given = { ...structuredClone(values), line, isCpp: file.endsWith(".cpp") };
  const work = ANSWERS[`${lesson}/${name}`];
  if (!work) throw new Error(`Add the answer to ${id} to ${import.meta.filename}.`);
  const answer = work(given as Given);
  return typeof answer === "string" ? answer : showDrawn(answer);
}
