import { describe, expect, test } from "vitest";
import { startRun } from "../../src/machine/node.ts";
import { run } from "../../src/machine/run.ts";
import { lastState, variable } from "./helpers.ts";

const DIRECT = "const f = (n) => (n > 0 ? f(n - 1) + 1 : 0);";

const RIGHT = {
  directly: DIRECT,
  "through map": "const f = (n) => (n > 0 ? [n - 1].map((m) => f(m))[0] + 1 : 0);",
  "through forEach":
    "function f(n) { let r = 0; if (n > 0) [n].forEach((m) => (r = f(m - 1) + 1)); return r; }",
  "through a comparator":
    "function f(n) { let r = 0; if (n > 0) [1, 2].sort(() => (r = f(n - 1) + 1)); return r; }",
  "through a constructor and a getter": `const f = (n) => new List(n).length;
    class List {
      constructor(n) { this.rest = n > 0 ? new List(n - 1) : null; }
      get length() { return this.rest ? this.rest.length + 1 : 0; }
    }`,
  "through a generator": `const f = (n) => [...g(n, 0)][0];
    function* g(n, m) { if (n > 0) yield* g(n - 1, m + 1); else yield m; }`,
  "through await": "const f = async (n) => (n > 0 ? (await f(n - 1)) + 1 : 0);",
  "to a throw": `function f(n) { try { g(n, 0); } catch (m) { return m; } }
    function g(n, m) { if (n === 0) throw m; g(n - 1, m + 1); }`,
  "with a block in each call": `import { alloc, free } from "stepbook";
    function f(n) { const b = alloc(1); b[0] = n > 0 ? f(n - 1) + 1 : 0; const r = b[0]; free(b); return r; }`,
};

describe.each([true, false])("with trace %s", (trace) => {
  test.each(Object.entries(RIGHT))("a recursion goes 3,000 deep %s", async (_name, f) => {
    const { outcome } = await run({ source: `${f}\nconsole.log(await f(3000));`, trace });
    expect(outcome).toMatchObject({ status: "finished", problems: [], output: "3000\n" });
  });

  test("10,000 calls are allowed, and no more", async () => {
    const call = (n: number) => run({ source: DIRECT, call: { name: "f", args: [n] }, trace });
    expect((await call(9999)).outcome.call?.returned).toBe(9999);
    expect((await call(10_000)).outcome.problems).toMatchObject([{ kind: "depth" }]);
  });

  test.each([
    ["function f() { [1].forEach(f); }", "more than 10,000 deep"],
    ["function f() { return [1].map(() => f()); }", "more than 10,000 deep"],
    ['function f(s = "") { console.log(s); f(s + "x"); }', "ran out of room for its output"],
    ["function f() { const a = new ArrayBuffer(1e5); f(); }", "ran out of memory"],
  ])("an endless one is told of its base case: %s", async (f, words) => {
    const { problems } = (await run({ source: `\n${f}\nf();`, trace })).outcome;
    expect(problems).toMatchObject([{ kind: "depth", line: 2 }]);
    expect(problems[0].message).toContain(words);
    expect(problems[0].message).toContain("base case");
  });
});

test("so is one that uses up a check's steps first", async () => {
  const source = "function f() { for (let i = 0; i < 9; i++); f(); } f();";
  const { outcome } = await run({ source, limits: { steps: 20_000 } });
  expect(outcome.problems).toMatchObject([{ kind: "depth" }]);
});

test("and one that never reaches a function's body", async () => {
  const { outcome } = await run({ source: "function f(a = f()) {} f();" });
  expect(outcome.problems).toMatchObject([{ kind: "depth" }]);
});

test("the trace of a deep recursion holds every call", async () => {
  const { trace } = await run({ source: `${DIRECT} f(3000);` });
  const deepest = trace.at(3002);
  const values = deepest.stack.slice(1).map((frame) => frame.variables[0].value);
  expect(values).toEqual(Array.from({ length: 3001 }, (_, at) => 3000 - at));
  expect(lastState(trace).stack).toHaveLength(1);
});

test("what a program did before it went deep is recorded once", async () => {
  const source = `import { readLine } from "stepbook";
    ${DIRECT}
    let sum = Number(readLine("From: ")) + Math.floor(Math.random() * 100);
    for (let i = 0; i < 9000; i++) if (++sum % 1000 === 0) console.log(sum);
    sum += f(1000);`;
  const request = { source, input: ["7"] };
  const shallow = await run({ ...request, source: source.replace("f(1000)", "1000") });
  const watched = startRun(request, () => {});
  await watched.done;
  for (const { trace } of [watched, await run(request)]) {
    const [last, expected] = [lastState(trace), lastState(shallow.trace)];
    expect(trace.steps).toBe(shallow.trace.steps + 2 * 1001);
    expect(last).toMatchObject({ output: expected.output, typed: expected.typed });
    expect(variable(last, "sum").value).toBe(variable(expected, "sum").value);
  }
});

test("a leak deep in a recursion names its own line", async () => {
  const source = `import { alloc, free } from "stepbook";
    function f(n) {
      free(alloc(1));
      if (n === 0) alloc(2);
      else f(n - 1);
    }
    f(300);`;
  expect((await run({ source })).outcome.problems).toMatchObject([{ kind: "leak", line: 4 }]);
});
