import { expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";

const ARRAY =
  'import { DynamicArray } from "stepbook/algorithms/dynamic-array";\nconst d = new DynamicArray();\n';

test.each([
  ["const a = 1;\na = 2;\nconsole.log(a);", 2, "`a` is a constant"],
  ["const a = 1;\na++;\nconsole.log(a);", 2, "`a` is a constant"],
  ["const a = 0;\na ||= 1;\nconsole.log(a);", 2, "`a` is a constant"],
  ["const a = [1];\na = a.map(\n(x) => x);", 2, "`a` is a constant"],
  ["let a = 1; const b = 2;\n[a, b] = [b, a];\nconsole.log(a);", 2, "`b` is a constant"],
  ["const x = 0;\nfor (x of [1])\n  console.log(x);", 2, "`x` is a constant"],
  ["for (const x of [1]) {\n  x = 2;\n  console.log(x);\n}", 2, "`x` is a constant"],
  ["const x = 1;\nif (x = 2)\n  console.log(x);", 2, "To compare, write `===`"],
  ['import { print } from "stepbook";\nprint = 1;\nprint(1);', 2, "`print` is imported"],
  [`${ARRAY}d.pop();`, 3, "There is nothing to pop. That happened on line"],
  [`${ARRAY}d.dispose();\nd.dispose();`, 4, "already freed on line"],
  [
    'import { bubbleSort } from "stepbook/algorithms/bubble-sort";\nbubbleSort();',
    2,
    "`a` is `undefined`",
  ],
  ["const a = [];\na.pop().n;", 2, "The array may be empty."],
  ["const a = [1];\nconst b = [\n  a[0],\n  missing,\n];", 4, "`missing` is not defined"],
  ["const count = 1;\nconsole.log(cuont);", 2, "Did you mean `count`?"],
  ["let a\u200d = 1;\nconsole.log(a);", 2, "invisible character (U+200D)"],
  ["Console.log(True);", 1, "Did you mean `console`?"],
  ["sqrt(4);", 1, "`Math.sqrt`"],
  ["len([1]);", 1, "`a.length`"],
  ["class A { n = 1; f() {\n return n;\n} }\nnew A().f();", 2, "`this.n`"],
  ["class A {}\nconst a = A();", 2, "`new A(…)`"],
  ["const m = Map();", 1, "`new Map(…)`"],
  [
    "class A {}\nclass B extends A { constructor() {\n this.x = 1;\n} }\nnew B();",
    3,
    "`super(...)`",
  ],
  ["class A { get n() { return 1; } }\nnew A().n = 2;", 2, "no setter"],
  ["[1].Push(2);", 1, "Did you mean `push`?"],
  ["const s = 'abc';\ns.reverse();", 2, "`s` is a string, and `reverse` is for arrays"],
  ["const s = 'abc';\ns.length = 1;", 2, "`s` is a string"],
  ["new Map().push(1);", 1, "`set(key, value)`"],
  ["const a = [1];\na(0);", 2, "square brackets"],
  ["const f = (x) => x;\n[1].forEach(f(1));", 2, "`[1].forEach` needs a function"],
  ["[].reduce((a, b) => a + b);", 1, "a value to start from"],
  ["const n = 2;\n3(n + 1);", 2, "`3 * (…)`"],
  ["const a = [2, 1];\nconst b = a\n(a).sort();", 2, "The next line begins with `(`"],
  ["function f() {}\nconst { x } = f();", 2, "no fields to take"],
])("%j fails on the line to mend, with advice that fits", async (source, line, text) => {
  for (const trace of [true, false]) {
    const [problem] = (await run({ source, trace })).outcome.problems;
    expect(problem).toMatchObject({ file: "main.ts", line });
    expect(problem.message).toContain(text);
  }
});

test.each([
  ["let a;\nlet a;", 2, "here and on line 1. To change the first, leave out `let` here."],
  ["const a = 1;\nconst a = 2;", 2, "declare it with `let` there and leave out `const` here"],
  ["function f() {}\nfunction f() {}", 2, "Delete the function that you do not need"],
  ["class A {}\nclass A {}", 2, "Delete the class"],
  ["let sum = 0;\nfunction sum() {}", 2, "A variable and a function cannot share a name"],
  ["let b, a;\nfunction g() { let a; }\nlet [a] = [1];", 3, "here and on line 1."],
  ["function f(a: number) {\n  let a = 1;\n}", 2, "already a parameter, on line 1"],
  ["function f(a, a) {}", 1, "Two parameters"],
  [
    'import { exit } from "stepbook";\nfunction exit() {}\nexit();',
    2,
    "already imported on line 1",
  ],
  ["switch (1) {\ncase 1: let x;\ncase 2: let x;\n}", 3, "braces of its own"],

  ["const a = [3, 1];\nconsole.log(a[a.length – 1]);", 2, "`–` is a dash"],
  ["let i = 1;\ni—;", 2, "`—` is a dash"],
  ["let phone = 555‑0142;", 1, "is a dash"],
  ["const a = [3, 1];\u200b\nconsole.log(a);", 1, "invisible character (U+200B) after `1];`"],
  ["let a;\n\u00adlet b;", 2, "(U+00AD) at the start of this line"],
  ['let s = "a”;', 1, "`”` is a curly quote"],
  ["let s = '–' + 1 ≤ 2; // “so”", 1, "Type `<=`"],
  ["let x = 1；", 1, "Type `;`"],
  ["\n```ts\nlet x;\n```", 2, "Three backticks"],
  ["1 let x;\n2 let y;", 1, "line number"],

  ["const f = (a: number): number => {\n  return a +;\n};", 2, "cannot be read"],
  ["[1].forEach((a) => {\n  [2].map((\nb) => {\n    if a > b {}\n  });\n});", 4, "round brackets"],
  ["const f = async (a) => {\n  let 2nd;\n};", 2, "cannot start with a digit"],
  ["function f() {\n  if (f) {\n    f();\n  return 1;\n}\nf();", 2, "no matching `}`"],
  ["if (1) {\n} elif (2) {\n}", 2, "`else if`"],
  ["if (1) {\n} else (2) {\n}", 2, "`else` takes no condition"],
  ["if (1); {\n} else {\n}", 2, "has no `if` just before it"],
  ["if (1 > 0 and 2 > 1) {}", 1, "`&&`"],
  ['console.log("this and that" 1);', 1, "A `,` seems to be missing"],
  ["if (1 =< 2) {}", 1, "Write `<=`"],
  ["If (1) {\n}", 1, "Write `if`, not `If`"],
  ["def f(x):\n  return x", 1, "`function f(…) { … }`"],
  ["# a note\nlet a;", 1, "starts with `//`"],
  ["for (let i = 0, i < 3, i++) {}", 1, "two semicolons"],
  ["for i in range(3):", 1, "`for (const x of a)`"],
  ["function f(int a) {}", 1, "`a: number`"],
  ["p->next;", 1, "with a dot"],
  ["let my name = 1;", 1, "no spaces or hyphens"],
  ["let class = 1;", 1, "a word of the language"],
  ["const x;", 1, "needs its value at once"],
  ["const a = {1, 2};", 1, "square brackets"],
  ["const o = { a = 1 };", 1, "after a colon"],
  ["console.log('it's');", 1, "apostrophe"],
  ["class A {\n  function f() {}\n}", 2, "without `function`"],
])("%j cannot start, and says why", async (source, line, text) => {
  const [problem] = (await run({ source })).outcome.problems;
  expect(problem).toMatchObject({ kind: "syntax", line });
  expect(problem.message).toContain(text);
});
