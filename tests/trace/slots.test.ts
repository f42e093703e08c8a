import * as fc from "fast-check";
import { expect, test } from "vitest";
import { statesOf, traceOf } from "./traces.ts";

test("a slot has its last value and that value's step, after few writes or many", async () => {
  const write = fc.record({ index: fc.nat(3), value: fc.nat(99) });
  // A line is one step, however much it writes.
  const line = fc.oneof(
    fc.array(write, { maxLength: 1 }),
    fc.array(write, { maxLength: 40, size: "max" }),
  );
  const agrees = fc.asyncProperty(fc.array(line, { maxLength: 30, size: "max" }), async (lines) => {
    const body = lines.map((writes) =>
      [...writes.map(({ index, value }) => `a[${index}] = ${value}`), "0;"].join(),
    );
    const trace = await traceOf(`function main(a) {\n${body.join("\n")}\n}`, [-1, -1, -1, -1]);
    const expected = Array(4).fill({ value: -1, changedAt: 0 });
    const written = new Set<number>();
    for (const state of statesOf(trace)) {
      const writes = written.has(state.line) ? [] : (lines[state.line - 2] ?? []);
      written.add(state.line);
      for (const { index, value } of writes) expected[index] = { value, changedAt: state.step };
      expect(state.object(trace.input).items()).toMatchObject(expected);
    }
    expect(trace.steps).toBeGreaterThanOrEqual(lines.length);
  });
  await fc.assert(agrees, { seed: 7, numRuns: 40 });
});

test("a check can spread a slot or a frame, and lose nothing", async () => {
  const trace = await traceOf("function f(a) {\n  const n = 7;\n  a[0] = n;\n}", [1]);
  const step = trace.find(0, 1, "write");
  const state = trace.at(step);
  expect({ ...state.object(trace.input).items()[0] }).toMatchObject({ value: 7, changedAt: step });
  expect({ ...state.stack[1] }.variables.map(({ name }) => name)).toEqual(["a", "n"]);
});
