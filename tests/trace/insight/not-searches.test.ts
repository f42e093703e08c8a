// Two indexes, and a test of an element against a value: a search has those too.
import { expect, test } from "vitest";
import { seededRandom } from "../../../src/trace/random.ts";
import { traceOf } from "../traces.ts";
import { film } from "./truths.ts";

const PROGRAMS = {
  "removing duplicates, one step too far": `let k = 1;
    for (let i = 1; i <= a.length; i++) if (a[i] !== a[i - 1]) a[k++] = a[i];`,
  "removing duplicates, with the last value kept": `let k = 1, last = a[0];
    for (let i = 1; i < a.length; i++) if (a[i] !== last) { last = a[i]; a[k++] = last; }`,
  "removing a value": `let k = 0;
    const x = 3;
    for (let i = 0; i < a.length; i++) if (a[i] !== x) a[k++] = a[i];`,
  "the longest run": `let start = 0, best = 1;
    for (let i = 1; i <= a.length; i++)
      if (a[i] !== a[start]) { best = Math.max(best, i - start); start = i; }`,
  "counting a value from both ends": `let n = 0;
    const x = 3;
    for (let i = 0, j = a.length - 1; i <= j; i++, j--) { if (a[i] === x) n++; if (a[j] === x) n++; }`,
  "the first and last of a value": `let first = 0, last = 0;
    const x = 3;
    for (let i = 0; i < a.length; i++) if (a[i] === x) { if (a[first] !== x) first = i; last = i; }`,
};

test.each(Object.entries(PROGRAMS))("%s has no range", async (_, code) => {
  const random = seededRandom(5);
  const drawn = Array.from({ length: 12 }, (_, turn) =>
    Array.from({ length: 2 + (turn % 7) }, () => 1 + Math.floor(random() * 4)).sort(),
  );
  for (const values of [[1, 1, 2, 3, 3, 3, 7], ...drawn]) {
    const trace = await traceOf(`const a = [${values}];\n${code}`);
    const ranges = film(trace, ({ range }) => (range ? `${range.from}-${range.to}` : ""));
    expect(ranges, `${values}`).toEqual([]);
  }
});
