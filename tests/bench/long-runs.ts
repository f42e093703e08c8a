// Runs that strain each view: the book's sorts on large inputs, and programs that never end.
import { readFileSync } from "node:fs";
import type { ViewName } from "../../src/player/views/registry.ts";
import { referenceProgram } from "./reference.ts";

export interface LongRun {
  source: string;
  input: number[];
  view: ViewName;
}

const algorithm = (name: string) => readFileSync(`src/algorithms/${name}.ts`, "utf8");
/** 1 to `length` out of order. 37 shares no factor with any length used here. */
const mixed = (length: number) => Array.from({ length }, (_, at) => 1 + ((at * 37 + 11) % length));
const sort = (name: string, length: number, view: ViewName): LongRun => ({
  source: algorithm(name),
  input: mixed(length),
  view,
});
const endless = (body: string, length: number, view: ViewName, rest = ""): LongRun => ({
  source: `function sort(a) {\n${body}\n}\n${rest}`,
  input: mixed(length),
  view,
});

export const LONG_RUNS: Record<string, LongRun> = {
  "bubble-50": sort("bubble-sort", 50, "bars"),
  "bubble-100": sort("bubble-sort", 100, "bars"),
  "bubble-boxes": sort("bubble-sort", 500, "boxes"),
  "merge-bars": sort("merge-sort", 500, "bars"),
  "merge-tree": sort("merge-sort", 500, "calls"),
  "quick-tree": sort("quick-sort", 100, "calls"),
  heap: sort("heap-sort", 500, "heap"),
  radix: sort("radix-sort", 500, "buckets"),
  "endless-sort": endless(
    "while (true) a.reverse(), insertion(a);",
    500,
    "bars",
    referenceProgram(0).replaceAll("sort", "insertion"),
  ),
  "endless-calls": endless(
    "while (true) a.reverse(), quickSort(a);",
    20,
    "calls",
    algorithm("quick-sort").replaceAll("export ", ""),
  ),
  "stuck-partition": endless(
    `const pivot = a[0];
let i = 1;
while (i < a.length) {
  if (a[i] < pivot) i++;
}`,
    8,
    "bars",
  ),
  "endless-push": endless("for (let i = 0; i < a.length; i++) a.push(a[i]);", 8, "bars"),
  "endless-print": endless('for (let i = 0; ; i++) console.log("Line", i);', 8, "variables"),
  "endless-list": endless(
    "let head = null;\nwhile (true) head = { value: a[0], next: head };",
    8,
    "memory",
  ),
  "endless-leak": endless(
    "while (true) {\nconst block = alloc(2);\nblock[0] = a[0];\n}",
    8,
    "memory",
    'import { alloc } from "stepbook";',
  ),
  "deep-calls": endless(
    "while (true) down(a, 500);",
    8,
    "memory",
    "function down(a, n) {\nif (n > 0) down(a, n - 1);\n}",
  ),
};
