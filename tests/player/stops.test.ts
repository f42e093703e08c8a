import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { RunRequest } from "../../src/machine/request.ts";
import { run } from "../../src/machine/run.ts";
import { MOST_STOPS, stopsIn } from "../../src/player/present/stops.ts";
import { milestonesOf } from "../../src/trace/milestones/milestones.ts";

const traceOf = async (request: RunRequest) => (await run(request)).trace;
const sortOf = (file: string, name: string, values: number[]) =>
  traceOf({
    source: readFileSync(`src/algorithms/${file}.ts`, "utf8"),
    call: { name, args: [values], input: 0 },
  });

test("a merge sort stops at each merge, and at its end", async () => {
  const trace = await sortOf("merge-sort", "mergeSort", [5, 8, 2, 7, 4, 3, 6, 1]);
  const merges = milestonesOf(trace)!
    .finish()
    .map(({ to }) => to);
  expect(merges).toHaveLength(7);
  expect(stopsIn(trace)).toEqual([...new Set([...merges, trace.steps])]);
});

test("a short program stops at every line, though it has calls", async () => {
  const trace = await traceOf({ source: "function f() {\n  return 1;\n}\nlet a = f();\na = f();" });
  expect(stopsIn(trace)).toEqual(Array.from({ length: trace.steps }, (_, at) => at + 1));
});

test.each([
  "let sum = 0;\nfor (let i = 0; i < 500; i++) sum += i;",
  `let a = 0;\n${"a++;\n".repeat(90)}`,
])("a long run costs few clicks, the last of which ends it", async (source) => {
  const trace = await traceOf({ source });
  const stops = stopsIn(trace);
  expect(stops.length).toBeGreaterThan(MOST_STOPS / 2);
  expect(stops.length).toBeLessThanOrEqual(MOST_STOPS);
  expect(stops.at(-1)).toBe(trace.steps);
});
