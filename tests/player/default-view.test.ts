import { expect, test } from "vitest";
import { defaultView } from "../../src/player/default-view.ts";
import { algorithm, traceOf } from "../trace/traces.ts";

test.each<[string, ...Parameters<typeof traceOf>]>([
  ["bars", algorithm("bubble-sort"), [2, 1]],
  ["boxes", algorithm("bubble-sort"), ["b", "a"]],
  ["boxes", algorithm("binary-search"), [1, 2], 2],
  ["bars", "const a = [2, 1];\nif (a[0] > a[1]) a.reverse();"],
  ["boxes", "const a = [2, 1];"],
  ["grid", "function main(g) {}", [[1], [2]]],
  ["grid", "const g = [];\nfor (let i = 0; i < 2; i++) g.push([0, 0]);"],
  ["memory", "const p = { x: 1 };"],
  ["memory", 'import { alloc, free } from "stepbook";\nfree(alloc(2));'],
  [
    "memory",
    'import { alloc, free } from "stepbook";\nfunction main(a) { free(alloc(a[0])); }',
    [2],
  ],
  [
    "memory",
    "function main(a) { let head = null; for (const n of a) head = { n, head }; }",
    [1, 2],
  ],
  ["bars", "function main(a) { const seen = { sum: a[0] + a[1] }; }", [1, 2]],
  [
    "bars",
    'import { alloc, free } from "stepbook";\nconst a = alloc(2);\na[0] = 2;\na[1] = 1;\nif (a[0] > a[1]) [a[0], a[1]] = [a[1], a[0]];\nfree(a);',
  ],
  ["variables", "function f() {}\nlet n = 1;"],
])("chooses %s (%#)", async (view, ...run) => {
  expect(defaultView(await traceOf(...run))).toBe(view);
});
