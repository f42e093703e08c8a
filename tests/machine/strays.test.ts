import { expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";
import { narrate } from "../../src/trace/narration.ts";

const A = "const a = [4, 5, 6];\n";

test.each([
  [
    "let sum = 0;\nfor (let i = 0; i <= a.length; i++) sum += a[i];",
    "`a[3]` is past the end of `a`, whose last index is 2, so reading it gives `undefined`.",
  ],
  ["let j = 2;\nwhile (a[j] > 0 && j >= 0) j--;", "`a[-1]` is before the start of `a`"],
  [
    "const mid = (0 + 1) / 2;\nconsole.log(a[mid] === 4, a[7]);",
    "`a[0.5]` has an index that is not a whole number",
  ],
  [
    'const word = "ox";\nconsole.log(word[word.length]);',
    "`word[2]` is past the end of `word`, whose last index is 1",
  ],
  [
    "const stack = [];\nconsole.log(stack[stack.length - 1] + 1);",
    "`stack[-1]` is outside `stack`, which is empty",
  ],
])("the first stray read is a warning, recorded or not (%#)", async (code, message) => {
  const { outcome, trace } = await run({ source: A + code });
  const unrecorded = (await run({ source: A + code, trace: false })).outcome;
  for (const { status, problems, warnings } of [outcome, unrecorded]) {
    expect([status, problems]).toEqual(["finished", []]);
    expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining(message) }]);
  }
  expect(outcome.output).toBe(unrecorded.output);
  expect(narrate(trace, outcome.warnings[0].step)).toContain(message.split(" ")[0]);
});

test.each([
  ["for (let i = 0; i <= 3; i++) a[i] = 0;", "`a[3]` is past the end", 4],
  ["a[9] = 1;", "so writing there makes it longer", 10],
  ["a[-1] = 1;", "so writing there changes no element", 3],
  ["a[1.5] = 1;", "not a whole number, so writing there changes no element", 3],
])("%s is a stray write, and does what it always did", async (code, message, length) => {
  const { outcome, trace } = await run({ source: A + code, read: ["a"] });
  expect(narrate(trace, outcome.warnings[0].step)).toContain(message);
  expect(outcome.variables.a).toHaveLength(length);
});

test.each([
  "a[a.length] = 7; a[a.length] = 8;",
  "const b = []; let k = 0; for (const x of a) b[k++] = x;",
  "const b = []; for (let i = 2; i >= 0; i--) b[i] = a[i];",
  "const fib = [0, 1]; for (let i = 2; i < 9; i++) fib[i] = fib[i - 1] + fib[i - 2];",
  "const counts = [0]; for (const x of a) counts[x] = (counts[x] || 0) + 1;",
  "const memo = [0, 1]; if (memo[9] === undefined) memo[9] = 34;",
  "const groups = []; (groups[3] ??= []).push(1);",
  "let i = 0; while (a[i]) i++;",
  "const next = a[3]; if (next !== undefined) console.log(next);",
  "console.log(a[5]?.toFixed(), a[6] ?? 0, typeof a[7], new Array(3)[1], ({})[2]);",
  "for (const x of [1, 2]) { let j = a.length; for (; j > 0; j--) a[j] = a[j - 1]; a[0] = x; }",
])("%s is an idiom", async (code) => {
  for (const trace of [true, false]) {
    const { outcome } = await run({ source: A + code, trace });
    expect([outcome.status, outcome.warnings]).toEqual(["finished", undefined]);
  }
});

test("a stray index in a program's own test call is no part of a requested call", async () => {
  const source = "function last(a) { return a[2]; }\nlast([1]);";
  const { outcome } = await run({ source, call: { name: "last", args: [[1, 2, 3]] } });
  expect(outcome.warnings).toBeUndefined();
});
