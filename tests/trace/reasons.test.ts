import { expect, test } from "vitest";
import { narrate } from "../../src/trace/narration.ts";
import { PASTED } from "./milestones/pasted.ts";
import { algorithm, statesOf, traceOf } from "./traces.ts";

async function told(...run: Parameters<typeof traceOf>): Promise<string[]> {
  const trace = await traceOf(...run);
  return statesOf(trace).map(({ step }) => narrate(trace, step));
}

const ODD = [1, 3, 5, 7, 9, 11, 13];

test("a search says which side is ruled out", async () => {
  expect(await told(algorithm("binary-search"), ODD, 9)).toContain(
    "`a[3]` = 7 is less than 9, so the target cannot be to the left: `lo` moves to 4.",
  );
  expect(await told(PASTED.searchByRecursion, ODD, 1)).toContain(
    "`v[3]` = 7 is greater than 1, so the target cannot be to the right: `main` is called with `q` = 2.",
  );
});

test("but not if the array is out of order, or the search goes the wrong way", async () => {
  const search = algorithm("binary-search");
  const flipped = search.replace("a[mid] < target", "a[mid] > target");
  expect(flipped).not.toBe(search);
  expect((await told(search, [9, 3, 5, 7, 1, 11, 13], 9)).join()).not.toContain("cannot be");
  expect((await told(flipped, ODD, 9)).join()).not.toContain("cannot be");
});

test.each([
  ["insertion-sort", "`a[0]` = 7 is greater than `key` = 4, so 7 shifts right, to `a[1]`."],
  ["selection-sort", "`a[1]` = 4 is less than `a[0]` = 7, so `min` moves to 1."],
  ["merge-sort", "`i` = 0 and `j` = 1 are still in range, so the loop goes on."],
  ["merge-sort", "`j` = 2 is greater than `hi` = 1, so the loop ends."],
  ["insertion-sort", "`a[0]` = 7 is greater than `key` = 4, so the loop goes on."],
])("%s says %j", async (name, sentence) => {
  expect(await told(algorithm(name), [7, 4])).toContain(sentence);
});

test.each([
  ["let n = 0, done = true;\nwhile (n < 2 && !done) n++;", "`done` is true, so the loop ends."],
  ["let n = 0, go = true;\nif (n > 1 || go) n++;", "`go` is true, so this branch runs."],
  ["if (a[0] < a[1]) a[1]++;\na[1] = a[0];", "7 is copied from `a[0]` to `a[1]`."],
])("gives no false reason in %j", async (body, sentence) => {
  expect(await told(`function main(a) {\n${body}\n}`, [7, 4])).toContain(sentence);
});

test("a swap in a helper keeps its reason", async () => {
  expect(await told(PASTED.bubbleByDoWhile, [7, 4])).toContain(
    "`v[0]` = 7 is greater than `v[1]` = 4, so 7 and 4 have swapped places.",
  );
});
