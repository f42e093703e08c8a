import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";
import { narrate } from "../../src/trace/narration.ts";
import { packTrace, unpackTrace } from "../../src/trace/pack.ts";
import { Trace } from "../../src/trace/trace.ts";
import { lastState, revive, states, variable } from "./helpers.ts";

const counting = (n: number) => `const a = Array.from({ length: ${n} }, (_, i) => i);`;
const arrayIn = (state) => state.object(variable(state, "a").value.id);
const valuesOf = (slots) => slots.map(({ value }) => value);

test.each([3000, 30_000])("a queue of %i is emptied, and can be seen at any step", async (n) => {
  const source = `${counting(n)}\nwhile (a.length > 0) a.shift();\nconsole.log(a.length);`;
  const { trace, outcome } = await run({ source });
  expect(outcome).toMatchObject({ status: "finished", output: "0\n", writes: (n * (n - 1)) / 2 });
  expect(trace.byteLength / n).toBeLessThan(300);
  const step = trace.find(trace.steps - 2 * 1000, 1, "write");
  const queue = arrayIn(trace.at(step));
  expect(valuesOf(queue.items())).toEqual(
    Array.from({ length: queue.length }, (_, i) => n - queue.length + i),
  );
  expect(queue.items().every(({ changedAt }) => changedAt === step)).toBe(true);
  expect(narrate(trace, step)).toBe("`shift` takes the first value off `a`.");
});

describe("a small change to a large object is a small record", () => {
  const object = "const a = {}; for (let i = 0; i < 2000; i++) a['k' + i] = i;";
  test.each([
    [counting(2000), "a.unshift(i)"],
    [counting(2000), "a.splice(i, 1)"],
    [counting(2000), "a.splice(2 * i, 0, i)"],
    [counting(2000), "a.length = 2000 - i"],
  ])("%s %s", async (setUp, change) => {
    const bytes = async (turns: number) =>
      (await run({ source: `${setUp}\nfor (let i = 0; i < ${turns}; i++) ${change};` })).trace
        .byteLength;
    expect((await bytes(100)) - (await bytes(0))).toBeLessThan(100 * 300);
  });

  // Described whole each time, none of these would end within the time limit.
  test.each([
    [counting(20_000), "a.fill(-1, i, i + 2)", 10_000, -1],
    [counting(20_000), "a.copyWithin(i, i + 1, i + 2)", 9999, 10_000],
    [counting(20_000), "Object.assign(a, { [i]: -1 })", 9999, -1],
    ["const a = new Int8Array(20_000);", "a.set([5], i)", 9999, 5],
    [object, "Object.assign(a, { k7: i })", "k7", 9999],
    [object, "Reflect.set(a, 'k7', i)", "k7", 9999],
  ])("%s %s", async (setUp, change, key, value) => {
    const source = `${setUp}\nfor (let i = 0; i < 10_000; i++) ${change};`;
    const { trace, outcome } = await run({ source });
    expect(outcome.status).toBe("finished");
    const last = lastState(trace);
    expect(revive(last, variable(last, "a").value)[key]).toBe(value);
  });
});

test("every step shows the array as it was, with each element's identity", async () => {
  const at = fc.integer({ min: -9, max: 9 });
  const fresh = fc.constantFrom("", "n++", "n++, n++, n++");
  const change = fc.oneof(
    fc.constantFrom("a.shift()", "a.pop()", "a.reverse()", "a.length = 6", "delete a[2]"),
    fc.tuple(fc.constantFrom("push", "unshift"), fresh).map(([name, xs]) => `a.${name}(${xs})`),
    fc.tuple(at, fc.nat(3), fresh).map((args) => `a.splice(${args})`),
    fc.tuple(at, at, at).map((args) => `a.copyWithin(${args})`),
    fc.tuple(at, at).map((args) => `a.fill(99, ${args})`),
    fc.nat(9).map((index) => `a[${index}] = n++`),
    fc.nat(12).map((index) => `Object.assign(a, { ${index}: n++ })`),
    fc.constantFrom("a.splice({ valueOf: () => 1 }, 0)", "a.splice('2', '1')", "a.splice()"),
  );
  const agrees = fc.asyncProperty(
    fc.array(change, { maxLength: 70, size: "max" }),
    async (changes) => {
      const lines = changes.map((text) => `${text}; console.log(JSON.stringify(a));`);
      const source = `let n = 100;\nfunction f(a) {\n${lines.join("\n")}\n}`;
      const args = [[1, 2, 3, 4, 5, 6, 7, 8]];
      const { trace } = await run({ source, call: { name: "f", args, input: 0 } });
      expect(trace.outcome.status).toBe("finished");
      for (const state of [trace, unpackTrace(packTrace(trace))].flatMap(states)) {
        const printed = state.events.find(({ kind }) => kind === "output");
        if (!printed) continue;
        const items = state.object(trace.input).items();
        const shown = items.map(({ value }) => (typeof value === "number" ? value : null));
        expect(shown).toEqual(JSON.parse(printed.text));
        for (const { value, identity } of items) if (value <= 8) expect(identity).toBe(value);
      }
    },
  );
  await fc.assert(agrees, { seed: 16, numRuns: 60 });
});

test.each([
  ["a.shift()", 4, [0, 1, 2, 3]],
  ["a.unshift(8, 9)", 7, [0, 1, 2, 3, 4, 5, 6]],
  ["a.splice(2, 1)", 2, [2, 3]],
  ["a.splice(2, 1, 9)", 1, [2]],
  ["a.splice(3, 0, 9)", 3, [3, 4, 5]],
  ["a.splice(3)", 0, []],
  ["delete a[3];\na.shift()", 3, [0, 1, 3]],
  ["a.fill(9, 1, 3)", 2, [1, 2]],
  ["a.copyWithin(0, -2)", 2, [0, 1]],
])("%s writes each item that it stores or moves", async (change, writes, indexes) => {
  const state = lastState((await run({ source: `const a = [0, 1, 2, 3, 4];\n${change};` })).trace);
  expect(state.counts.writes).toBe(writes);
  const written = state.events.filter(({ kind }) => kind === "write");
  expect(written.map(({ place }) => place.index).sort()).toEqual(indexes);
  const items = arrayIn(state).items();
  expect(
    items.flatMap(({ changedAt, value }, index) =>
      changedAt === state.step && value.kind !== "empty" ? index : [],
    ),
  ).toEqual(indexes);
});

test("an item that has moved is told of by its new index", async () => {
  const source = "const a = [5, 6, 7];\na.shift();\n[a[0], a[1]] = [a[1], a[0]];";
  const { trace } = await run({ source });
  expect(trace.at(2).events.at(-1)).toMatchObject({ value: 7, previous: 6, from: { index: 2 } });
  expect(narrate(trace, 3)).toBe("`a[0]` = 6 and `a[1]` = 7 swap places.");
});

test("taking from an empty array is told as such", async () => {
  const { trace } = await run({ source: "const a = [5];\na.pop();\na.pop();" });
  expect(narrate(trace, 2)).toBe("`pop` takes the last value off `a`.");
  expect(narrate(trace, 3)).toBe("`pop` finds nothing to take, since `a` is empty.");
});

test("a count of writes can pass 32 bits", () => {
  const trace = new Trace();
  const counts = [0, 2 ** 31 + 1, 2 ** 32 + 5, 2 ** 32 + 6];
  const steps = Int32Array.from(counts.flatMap((writes) => [0, 0, 0, 0, writes, 0]));
  trace.append({ log: new Int32Array(), steps, constants: [], output: "", typed: [] });
  expect(counts.map((_, step) => trace.countsAt(step).writes)).toEqual(counts);
});

test("a packed trace tells the same story", async () => {
  const source =
    "const a = [5, 6, 7];\nconst f = (n) => n && f(a.shift() - 5) + a.unshift(1, 2);\nf(1);\nf(0);";
  const { trace } = await run({ source });
  const story = (one: Trace) =>
    states(one).map(({ step, stack, counts }) => [narrate(one, step), stack.length, counts]);
  expect(story(unpackTrace(packTrace(trace)))).toEqual(story(trace));
});

test("moves before recording began are seen, and an object shifted off is lost", async () => {
  const source = "const a = [1, {}, 3];\na.shift();\nconst b = a[1];\na.shift();";
  const { trace } = await run({ source, recordFrom: { line: 3 } });
  const [object, three] = valuesOf(arrayIn(trace.at(0)).items());
  expect(three).toBe(3);
  expect(lastState(trace).object(object.id).life.lostAt).toBe(trace.steps);
});
