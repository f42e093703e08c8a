import { describe, expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";
import { lastState, revive, variable } from "./helpers.ts";

const IMPORTS = 'import { exit, print, readFile, readLine } from "stepbook";\n';
const outputOf = async (request) => (await run(request)).outcome.output;

test("a seed and a date make a run repeatable, traced or not", async () => {
  const source = "console.log(Math.random(), Date.now(), +new Date());";
  const first = await outputOf({ source, seed: 5, now: 99 });
  expect(first).toMatch(/^0\.\d+ 99 99\n$/);
  expect(await outputOf({ source, seed: 5, now: 99, trace: false })).toBe(first);
  expect(await outputOf({ source, seed: 6, now: 99 })).not.toBe(first);
});

test.each([true, false])("input, files and exit (traced: %s)", async (trace) => {
  const source = `${IMPORTS}try { print(readFile(readLine("File? ")), readFile("toString"), 1); readLine(); exit(); } finally { print("!"); }`;
  const files = { "a.txt": "\uFEFFx\r\ny" };
  expect((await run({ source, files, trace, input: ["a.txt"] })).outcome).toMatchObject({
    status: "waiting",
    output: "File? x\nyundefined1",
    typed: [{ at: 6, text: "a.txt" }],
  });
  const { outcome } = await run({ source, files, trace, input: ["a.txt", ""] });
  expect(outcome).toMatchObject({
    status: "finished",
    exited: true,
    output: "File? x\nyundefined1",
  });
});

test.each([true, false])("a call, constants and variables (traced: %s)", async (trace) => {
  const source = `const SIZE = 1; const rows = Array(SIZE).fill([]); console.log("top");
    JSON.stringify = () => "1"; const f = (a) => (a.push(SIZE), new Set([-0]));`;
  const request = {
    source,
    trace,
    constants: { SIZE: 2 },
    read: ["rows", "absent"],
    call: { name: "f", args: [[1]] },
  };
  const { outcome } = await run(request);
  expect(outcome).toMatchObject({
    outputBefore: 4,
    call: { returned: new Set([0]), args: [[1, 2]] },
  });
  expect(outcome.variables).toEqual({ rows: [[], []] });
  expect(outcome.variables.rows[0]).toBe(outcome.variables.rows[1]);
});

test("a missing function is named", async () => {
  const { outcome } = await run({ source: "function g() {}", call: { name: "f", args: [] } });
  expect(outcome.problems[0].message).toContain("no function named `f`");
});

describe("recording can start late", () => {
  test("at a call, with the top level as step 0", async () => {
    const source =
      "const seen = [];\nfor (let i = 0; i < 50; i++) seen.push(i);\nfunction f(a) {\n  return seen[a[0]];\n}";
    const { trace, outcome } = await run({ source, call: { name: "f", args: [[7]], input: 0 } });
    expect(outcome).toMatchObject({ steps: 2, writes: 0, builtins: [], call: { returned: 7 } });
    expect(revive(trace.at(0), variable(trace.at(0), "seen").value)).toHaveLength(50);
  });

  test("but a top level that never ends is shown", async () => {
    const request = {
      source: "function f() {}\nwhile (true) {}",
      call: { name: "f", args: [] },
      limits: { steps: 50 },
    };
    expect(lastState((await run(request)).trace)).toMatchObject({ step: 50, line: 2 });
  });

  test("at a line", async () => {
    const { outcome } = await run({
      source: "console.log(1);\nconsole.log(2);",
      recordFrom: { line: 2 },
    });
    expect(outcome).toMatchObject({ steps: 1, outputBefore: 2, output: "1\n2\n" });
  });

  test("at a line of input, however many steps came before", async () => {
    const source = `${IMPORTS}function play() {\n  let n = 0;\n  while (n < 500) n++;\n  const line = readLine();\n  print(line, n);\n}\nplay();`;
    const { trace, outcome } = await run({
      source,
      input: ["go"],
      recordFrom: { inputs: 1 },
      limits: { steps: 100 },
    });
    expect(outcome).toMatchObject({ status: "finished", output: "go500", steps: 3 });
    expect(variable(trace.at(0), "n").value).toBe(500);
    expect(variable(trace.at(1), "line").value).toBe("go");
  });
});

test.each([
  [
    "function show(v) {}\nfunction insertionSort(arr, n) { arr.push(n); }\ninsertionSort([1], 1);",
    [5, 6, 2],
  ],
  [
    "function part(v) {}\nconst qs = (v, low, high) => { part(v); v.push(low, high); };",
    [5, 6, 0, 1],
  ],
  [
    "function ms(v, start, end) { v.push(start, end); }\nconst b = [1];\nms(b, 0, b.length);",
    [5, 6, 0, 2],
  ],
])("pasted code is called under its own names (%#)", async (source, after) => {
  const { outcome } = await run({
    source,
    call: { name: "bubbleSort", args: [[5, 6]], input: 0, adapt: true },
  });
  expect(outcome.call.args[0]).toEqual(after);
});

test.each([
  ["a, num, size", [[5], 7, 1]],
  ["a, lo, hi, max", [[5], 0, 0, 7]],
  ["n, a, x", [1, [5], 7]],
])("a pasted search that takes %s gets its target in the right place", async (names, args) => {
  const { outcome } = await run({
    source: `function find(${names}) {}`,
    call: { name: "search", args: [[5], 7], input: 0, target: 1, adapt: true },
  });
  expect(outcome.call.args).toEqual(args);
});

test("the course's algorithms can be imported, and are stepped into", async () => {
  const source =
    'import { bubbleSort } from "stepbook/algorithms/bubble-sort";\nconst a = [2, 1];\nbubbleSort(a);';
  const { trace, outcome } = await run({ source, read: ["a"] });
  expect(outcome.variables.a).toEqual([1, 2]);
  expect(trace.at(3).file).toBe("algorithms/bubble-sort.ts");
});

test.each([true, false])("a run leaves nothing for the next (traced: %s)", async (trace) => {
  const source = `import { alloc } from "stepbook";
    console.log(globalThis.left, [].extra, Math.random()); globalThis.left = Array.prototype.extra = 1;
    alloc(1); setTimeout(() => { Promise.resolve().then(() => console.log("job")); throw 1; });`;
  const first = (await run({ source, trace })).outcome;
  expect(first.output).toMatch(/^undefined undefined 0\.\d+\n$/);
  expect((await run({ source, trace })).outcome).toEqual(first);
  expect((await run({ source: "", trace })).outcome).toMatchObject({ output: "", problems: [] });
});

test.each([true, false])("every form of export can be imported (traced: %s)", async (trace) => {
  const modules = {
    "a.ts": `export const [one, ...more] = [1, 2], { three } = { three: 3 }; export let live = 0;
      export function bump() { live++; } export class Box {} export enum E { X }
      const hidden = 4; export { hidden as four }; export default () => hidden;`,
    "b.ts": 'export * from "./a"; export { default as get } from "./a.ts";',
  };
  const source = `import * as all from "./b"; import get, { bump, live } from "./a.js";
    bump(); console.log(all.one, all.more, all.three, all.four, all.E.X, all.Box, live, get(), get.name);`;
  expect(await outputOf({ source, modules, trace })).toBe(
    "1 [ 2 ] 3 4 0 [class Box] 1 4 default\n",
  );
});

test("a program starts afresh each time, whatever ran before it", async () => {
  const counter = {
    source:
      'import { next } from "./count.ts";\nconsole.log(next(), [].extra);\nArray.prototype.extra = 1;',
    modules: { "count.ts": "let n = 0;\nexport const next = () => ++n;" },
  };
  const others = ["new Uint8Array(3e6).fill(255);", "/(?<a>.)(?<a>.)/;", "throw 1;", "await 0;"];
  for (const source of others) {
    await run({ source });
    for (let turn = 0; turn < 3; turn++)
      expect((await run(counter)).outcome.output).toBe("1 undefined\n");
  }
});
