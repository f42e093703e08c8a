import { expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";

const program = (lines: string): string =>
  `import { alloc, exit, free } from "stepbook";\nlet b = alloc<number>(2);\n${lines}`;

test.each([
  ["use-after-free", "b[0] = 1; free(b);\nb[0];"],
  ["use-after-free", "free(b);\nb[0] = 1;"],
  ["use-after-free", "b[0] = b[1] = 1; free(b);\nconsole.log({ b });"],
  ["use-after-free", "b[0] = b[1] = 1; free(b);\nfor (const x of b) {}"],
  ["double-free", "free(b);\ntry { free(b); } catch {}"],
  ["out-of-bounds", "\nb[2] = 1;"],
  ["out-of-bounds", "\nb[-1];"],
  ["out-of-bounds", "\nb[0.5] = 1;"],
  ["out-of-bounds", "\nb.push(1);"],
  ["uninitialized", "\nb[1]++;"],
  ["uninitialized", "b[0] = 1;\nconst [x, y] = b;"],
  ["uninitialized", "b[0] = 1;\nb.slice();"],
  ["uninitialized", "b[0] = 1;\nb?.[1];"],
  ["exception", "\nfree([1]);"],
  ["exception", "\nb.length = 9;"],
  ["exception", "\nalloc(-1);"],
])("%s: %j", async (kind, lines) => {
  for (const trace of [true, false]) {
    const { outcome } = await run({ source: program(lines), trace });
    expect(outcome).toMatchObject({ status: "error", problems: [{ kind, line: 4 }] });
  }
});

test("a fault points to where its block was allocated and freed", async () => {
  const [problem] = (await run({ source: program("free(b);\nb[1];") })).outcome.problems;
  expect(problem.block).toMatchObject({ allocated: { line: 2 }, freed: { line: 3 } });
  expect(problem.message).toMatch(/reads `b\[1\]`.*freed on line 3.*allocated on line 2/);
});

test("a slot may hold undefined", async () => {
  const { outcome } = await run({
    source: program("b[1] = undefined; console.log(b[1], b.length); free(b);"),
  });
  expect(outcome).toMatchObject({ output: "undefined 2\n", problems: [] });
});

test("a block never freed is a leak at its alloc, reachable or not", async () => {
  for (const trace of [true, false]) {
    const { outcome } = await run({ source: program("b = alloc(1);\nexit();"), trace });
    expect(outcome.status).toBe("finished");
    expect(outcome.problems.map(({ kind, line }) => `${kind} ${line}`)).toEqual([
      "leak 2",
      "leak 3",
    ]);
  }
});

test.each([
  ["a field", "let o = { b }; b = null;\n1;\no = null;\n1;", 5],
  ["a Map", "const m = new Map([[1, b]]); b = null;\n1;\nm.clear();\n1;", 5],
  ["a closure", "let f = ((c) => () => c)(b); b = null;\n1;\nf = null;\n1;", 5],
  ["a method", "let o = ((c) => ({ get() { return c; } }))(b); b = null;\n1;\no = null;\n1;", 5],
  [
    "a closure that does not name it",
    "const f = ((c, d) => [() => d, () => c][0])(b, 1);\nb = null;\n1;",
    4,
  ],
  [
    "a paused generator",
    "let g = (function* (c) { yield 1; })(b); g.next(); b = null;\n1;\ng = null;\n1;",
    5,
  ],
  ["a cycle", "let p = { b }, q = { p }; p.q = q; b = p = null;\n1;\nq = null;\n1;", 5],
  ["a frame", "function f(c) {\n  b = null;\n  1;\n}\nf(b);\n1;", 6],
  [
    "a returned value",
    "function f() { const c = b; b = null; return c; }\nlet d = f();\nd = null;\n1;",
    5,
  ],
  ["a freed block", "const outer = alloc(1); outer[0] = b; b = null;\nfree(outer);\n1;", 4],
])("a block held by %s is lost at the right step", async (_holder, lines, line) => {
  const { outcome, trace } = await run({ source: program(lines) });
  expect(trace.at(outcome.problems[0].step).line).toBe(line);
  expect(trace.blocks[0].life.lostAt).toBe(outcome.problems[0].step);
});

test("a requested call answers only for its own leaks", async () => {
  const source = program("function f() {\n  alloc(3);\n}\nf();");
  const { outcome } = await run({ source, call: { name: "f", args: [] } });
  expect(outcome.problems).toMatchObject([{ kind: "leak", line: 4, step: 2 }]);
});

test("a block that a helper allocated is reported at the student's own call", async () => {
  const source = 'import { make } from "./make.ts";\nlet block = make();\nblock = null;';
  const modules = {
    "make.ts": 'import { alloc } from "stepbook";\n\nexport const make = () => alloc(2);',
  };
  expect((await run({ source, modules })).outcome.problems).toMatchObject([
    {
      file: "main.ts",
      line: 2,
      message:
        "The block of 2 slots that this call allocated, on line 3 of make.ts, was never freed. The last reference to it was lost on line 3.",
    },
  ]);
});
