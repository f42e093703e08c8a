import { expect, test } from "vitest";
import { narrate } from "../../src/trace/narration.ts";
import { algorithm, statesOf, traceOf } from "./traces.ts";

async function told(...run: Parameters<typeof traceOf>): Promise<string[]> {
  const trace = await traceOf(...run);
  return statesOf(trace).map(({ step }) => narrate(trace, step));
}

test("tells a sort from start to end", async () => {
  expect(await told(algorithm("bubble-sort"), [7, 4])).toEqual([
    "Ready to start, with 2 values.",
    "`bubbleSort` is called with `a` = `[7, 4]`.",
    "`n` is set to 2.",
    "`pass` starts at 1, which is less than `n` = 2, so the loop goes on.",
    "`swapped` is set to `false`.",
    "`i` starts at 0, which is less than `n - pass` = 1, so the loop goes on.",
    "`a[0]` = 7 is greater than `a[1]` = 4, so this branch runs.",
    "`a[0]` = 7 is greater than `a[1]` = 4, so they swap places.",
    "`swapped` changes from `false` to `true`.",
    "`i` is now 1, which is not less than `n - pass` = 1, so the loop ends.",
    "`swapped` is true, so this branch is skipped.",
    "`pass` is now 2, which is not less than `n` = 2, so the loop ends.",
    "`bubbleSort` reaches its end and returns.",
  ]);
});

test("tells a search of words", async () => {
  const sentences = await told(algorithm("binary-search"), ["a", "b", "c"], "c");
  expect(sentences[0]).toBe('Ready to look for `"c"` among 3 values.');
  expect(sentences).toContain('`a[1]` = `"b"` comes before `target` = `"c"`, so this branch runs.');
  expect(sentences.at(-1)).toBe("`binarySearch` returns 2.");
});

test.each([
  [
    "const t = a[0];\na[0] = a[1];\na[1] = t;",
    "7 is copied from `t` to `a[1]`, which completes the swap of 7 and 4.",
  ],
  ["[a[0], a[0]] = [a[0], a[0]];", "`a[0]` = 7 swaps with itself and stays where it is."],
  ["const key = a[1];", "`key` takes 4 from `a[1]`."],
  ["const up = a[0] < a[1];", "`a[0]` = 7 is not less than `a[1]` = 4 and `up` is set to `false`."],
  ["const x = a[2];", "`a[2]` is outside the array of 2 values; `x` is set to `undefined`."],
  [
    "const x = a[0.5];",
    "`a[0.5]` has an index that is not a whole number; `x` is set to `undefined`.",
  ],
  ["if (a[0] <= NaN) {}", "`a[0]` = 7 cannot be ordered against NaN, so this branch is skipped."],
  ["a.push(5);", "`push` adds 5 to the end of `a`."],
  ["a.reverse();", "`reverse` turns `a` into `[4, 7]`."],
  ["a.indexOf(4);", "`indexOf` runs on `a` with 2 comparisons."],
  ["const b = a;", "`b` refers to the same array as `a`."],
  [
    "const b = [];\nif (a === b) {}",
    "`a` is a different object from `b`, so this branch is skipped.",
  ],
  ["for (const x of []) {}", "Nothing is left to visit, so the loop ends."],
  ["const b = alloc(3);", "`alloc` makes a block of 3 slots and `b` refers to it."],
  ["free(alloc(1));", "`alloc` makes a block of 1 slot and `free` releases the block of 1 slot."],
  ['console.log("\\x1b[31m`hi`");', "The program prints `ˋhiˋ`."],
  ["try { throw 3; } catch (error) {}", "`catch` takes the error as `error`."],
  ["function f(p) {}\nf({ x: 1 });", "`f` is called with `p` referring to `{ x: 1 }`."],
  ["a.map((x) => x);", "The unnamed function is called with `x` = 7, and it returns 7."],
  [
    "a.filter((x) => x > 5);",
    "The unnamed function is called with `x` = 4; `x` = 4 is not greater than 5, and it returns `false`.",
  ],
  ["a.sort((x, y) => x - y);", "`sort` starts on `a`, and will call the unnamed function."],
  ["function f(x) { [x].pop(); }\nreturn a.map(f);", "`map` starts on `a`, and will call `f`."],
  ["const o = { get x() { return 1; } };\no.x;", "Line 4 is about to call `x`."],
  ["console.log(a.pop());", "`pop` takes the last value off `a` and the program prints `4`."],
])("tells %j", async (body, sentence) => {
  const source = `import { alloc, free } from "stepbook";\nfunction main(a) {\n${body}\n}`;
  expect(await told(source, [7, 4])).toContain(sentence);
});

test("a total that is already NaN does not change", async () => {
  const trace = await traceOf("let total = NaN;\ntotal += 1;");
  expect(narrate(trace, 2)).toBe("`total` stays NaN.");
});
