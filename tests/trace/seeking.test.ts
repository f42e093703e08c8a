import * as fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";
import { packTrace, unpackTrace } from "../../src/trace/pack.ts";
import { NAMES, programs } from "../machine/generated-programs.ts";
import { lastState, revive } from "../machine/helpers.ts";

const view = (state) => ({
  line: state.line,
  output: state.output,
  counts: state.counts,
  variables: state.stack[0].variables
    .filter(({ name }) => NAMES.includes(name))
    .map(({ name, value }) => [name, revive(state, value)]),
});

// A run that is stopped at step k has stepped there and knows nothing of what follows.
test("seeking to a step gives the state that stepping there gives", async () => {
  const shares = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), {
    minLength: 3,
    maxLength: 3,
  });
  const agrees = fc.asyncProperty(programs, shares, async (source, parts) => {
    const { trace } = await run({ source });
    const unpacked = unpackTrace(packTrace(trace));
    for (const step of parts.map((share) => Math.floor(share * trace.steps))) {
      const stepped = view(lastState((await run({ source, limits: { steps: step } })).trace));
      expect(view(trace.at(step))).toEqual(stepped);
      expect(view(unpacked.at(step))).toEqual(stepped);
    }
  });
  await fc.assert(agrees, { seed: 7, numRuns: 30 });
});

test("steps are found by event and by line, both ways", async () => {
  const source = "const a = [2, 1];\nconst f = () => 0;\nif (a[0] > a[1])\n  a[0] = 1;\nf();";
  const { trace } = await run({ source });
  expect(["compare", "write", "call"].map((what) => trace.find(0, 1, what))).toEqual([3, 4, 5]);
  expect(trace.find(trace.steps, -1, { file: "main.ts", line: 3 })).toBe(3);
  expect(trace.find(3, 1, "compare")).toBeUndefined();
  expect(() => trace.at(trace.steps + 1)).toThrow("no step");
});

test("a variable ends with its block", async () => {
  const { trace } = await run({
    source: "for (let i = 0; i < 1; i++) {\n  const x = i;\n}\nlet y;",
  });
  const names = [1, 2, 3, 4].map((step) =>
    trace
      .at(step)
      .stack[0].variables.map(({ name }) => name)
      .join(),
  );
  expect(names).toEqual(["i", "i,x", "i", "y"]);
});

test("a trace takes at most 100 bytes a step", async () => {
  const source = `const a = Array.from({ length: 100 }, (_, i) => 100 - i);
    for (let i = 1; i < a.length; i++) {
      const key = a[i];
      let j = i - 1;
      while (j >= 0 && a[j] > key) { a[j + 1] = a[j]; j--; }
      a[j + 1] = key;
    }`;
  const { trace } = await run({ source });
  expect(trace.byteLength / trace.steps).toBeLessThanOrEqual(100);
});
