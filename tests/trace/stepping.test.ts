import { expect, it } from "vitest";
import { run } from "../../src/machine/run.ts";
import { namedSlots, previousChange } from "../../src/trace/changes.ts";
import { nextBreakpoint, stepOut, stepOver } from "../../src/trace/stepping.ts";

const source = `function sum(n: number): number {
  if (n === 0) return 0;
  const rest = sum(n - 1);
  return n + rest;
}
const a = [1, 2];
a[1] = sum(2);
const b = a.map((x) => {
  return x + 1;
});
a[1] = 0;
const box = { b };`;
const { trace } = await run({ source });
const at = (line: number) => ({ file: "main.ts", line });
const first = (line: number) => trace.find(0, 1, at(line)) ?? -1;

it("steps over calls and callbacks", () => {
  const lines = new Set<number>();
  for (let step = 0; step < trace.steps;) lines.add(trace.at((step = stepOver(trace, step))).line);
  expect([...lines]).toEqual([6, 7, 8, 11, 12]);
});

it("steps over a recursive call to the same call's next step", () => {
  const after = trace.at(stepOver(trace, first(3)));
  expect(after.line).toBe(3);
  expect(after.stack.at(-1)?.variables).toMatchObject([{ value: 2 }, { name: "rest", value: 1 }]);
});

it("steps out to the caller, and from the top level to the end", () => {
  expect(trace.at(stepOut(trace, first(2)))).toMatchObject({ line: 7, resumed: true });
  expect(stepOut(trace, first(6))).toBe(trace.steps);
});

it("finds the nearest breakpoint", () => {
  expect(nextBreakpoint(trace, 0, [at(11), at(4)])).toBe(first(4));
  expect(nextBreakpoint(trace, first(11), [at(11), at(4)])).toBeUndefined();
});

it("goes back through the changes of one element", () => {
  const slots = namedSlots(trace.at(trace.steps));
  expect(slots.map(({ name }) => name).join(" ")).toBe("a b box a[0] a[1] b[0] b[1] box.b");
  const lines: number[] = [];
  let step = previousChange(trace, trace.steps, slots[4].key);
  for (; step !== undefined; step = previousChange(trace, step, slots[4].key)) {
    lines.push(trace.at(step).line);
  }
  expect(lines).toEqual([11, 7, 6]);
});
