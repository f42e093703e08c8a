import { expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";
import { lastState, variable } from "./helpers.ts";

test.each([
  [
    "const a = [{ x: 1 }];\nconsole.log(\n  a[3].x);",
    3,
    "`a[3]` is `undefined`, so it has no `.x` to read.",
  ],
  ["let node = null;\nnode.next = 1;", 2, "`node` is `null`, so it has no `.next` to set."],
  ["const a = [1];\na.length();", 2, "`a.length` is `1`, not a function. `length` is a property"],
  ["const a = [1];\na.push_back(2);", 2, "Arrays grow with `push`."],
  ["const total = 5;\n\ntotal(3);", 3, "`total` is `5`, not a function."],
  ["const n = 1;\nn = 2;", 2, "`n` is a constant"],
  ["print(1);", 1, 'Add `import { print } from "stepbook";`'],
  ["let Total = 1;\ntotal++;", 2, "Did you mean `Total`?"],
  ["for (let i = 0; i < 1; i++) {}\nconsole.log(i);", 2, "only inside the braces"],
  ["console.log(n);\nlet n = 1;", 1, "`n` is used before"],
  ["let n = 5;\nfor (const x of n) {}", 2, "`n` is not an array"],
  ['\nthrow new RangeError("no");', 2, "RangeError: no"],
  ['const s = "ab";\ns[2] = "c";', 2, "because `s` is a string or a number"],
  ['import { free } from "stepbook";\nfree(1);', 2, "that came from `alloc`, and was given 1."],
  [
    "const a = [2, 1];\nconst j = 1 // next\n[a[0], a[1]] = [a[1], a[0]];",
    3,
    "End that line with `;`.",
  ],
  ["const a = [2, 1];\nconsole.log(a)\n[a[0], a[1]] = [a[1], a[0]];", 3, "End that line with `;`."],
  ["\nthrow 5;", 2, "The program threw `5`"],
  ['async function f() {\n  await 1; throw new Error("late");\n}\nf();', 2, "Error: late"],
  ['Promise.resolve().then(() => {\n  throw new Error("later");\n});', 2, "Error: later"],
])("an exception names its cause: %j", async (source, line, text) => {
  for (const trace of [true, false]) {
    const { outcome } = await run({ source, trace });
    expect(outcome).toMatchObject({ status: "error", problems: [{ kind: "exception", line }] });
    expect(outcome.problems[0].message).toContain(text);
  }
});

test.each([
  ["function f() {\n  if (f) {\n}\n", 2, "The `{` on this line has no matching `}`."],
  ["let a = 1;\r\nconsole.log(a;\r\n", 2, "no matching `)`"],
  ['\nlet s = "abc;', 2, "no closing quote"],
  ["\nlet s = “abc”;", 2, "curly quote"],
  ["\nlet phone = 07700900123;", 2, "must not start with 0"],
  ["\nlet phone = 555-0142;", 2, "must not start with 0"],
  ["let a;\nlet a;", 2, "`a` is declared twice"],
  [
    'import { exit } from "stepbook";\nimport { exit } from "stepbook";\nexit();',
    2,
    "`exit` is already imported",
  ],
  ["\nint n = 5;", 2, "looks like C++"],
  ['\neval("1");', 2, "`eval` is not supported"],
  ['\nnew Function("1");', 2, "`Function` is not supported"],
  ["\n@sealed class A {}", 2, "Decorators are not supported"],
  ["\nnamespace A { export const x = 1; }", 2, "`namespace` is not supported"],
  ['\nawait import("./x");', 2, "`import(...)` is not supported"],
  ['\nimport fs from "node:fs";\nfs;', 2, "There is no file `node:fs`"],
  ['\nimport { malloc } from "stepbook";\nmalloc;', 2, "has no export named `malloc`"],
  [`${"(".repeat(50_000)}1${")".repeat(50_000)}`, 1, "nested too deeply"],
])("a program that cannot start says why (%#)", async (source, line, text) => {
  const { outcome, trace } = await run({ source });
  expect(outcome).toMatchObject({ status: "error", problems: [{ kind: "syntax", line }] });
  expect(outcome.problems[0].message).toContain(text);
  expect(trace.steps).toBe(-1);
});

test("the last step of a failed run shows the variables at the fault", async () => {
  const { trace } = await run({
    source: "function f(n) {\n  const k = n + 1;\n  k.x.y;\n}\nf(1);",
  });
  expect(lastState(trace)).toMatchObject({ line: 3, stack: [{ line: 5 }, { name: "f" }] });
  expect(variable(lastState(trace), "k").value).toBe(2);
});

test("an error in an imported file is put on the calling line, and names that file", async () => {
  const modules = { "lib/fail.ts": 'export function fail() {\n  throw new Error("no.");\n}' };
  const { outcome } = await run({
    source: 'import { fail } from "./lib/fail";\n\nfail();',
    modules,
  });
  expect(outcome.problems).toMatchObject([
    {
      file: "main.ts",
      line: 3,
      inside: { file: "lib/fail.ts", line: 2 },
      message: "Error: no. That happened on line 2 of lib/fail.ts.",
    },
  ]);
});
