import { format } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { consoleText } from "../../src/machine/typescript/console-text.ts";
import { flatten } from "../../src/machine/typescript/guest/flatten.ts";
import { run } from "../../src/machine/run.ts";
import { NAMES, programs } from "./generated-programs.ts";
import { atDepth, expectSameOutput, lastState, nodeOutput, revive, variable } from "./helpers.ts";

const seed = Number(process.env.SEED ?? 2026);
const scale = Number(process.env.RUNS ?? 1);

test("generated programs print the same traced, untraced and in Node", async () => {
  const agrees = fc.asyncProperty(programs, async (source) => {
    // Read as TypeScript, `x < (y > (z))` can be taken for a call with a type argument.
    await expectSameOutput(source, await nodeOutput(source, "main.js"));
  });
  await fc.assert(agrees, { seed, numRuns: 60 * scale });
});

test("and the same at any depth", async () => {
  const agrees = fc.asyncProperty(programs, fc.nat(8), async (program, more) => {
    const source = atDepth(290 + more, program);
    await expectSameOutput(source, await nodeOutput(source, "main.js"));
  });
  await fc.assert(agrees, { seed, numRuns: 20 * scale });
});

test("the last state holds the program's real final values", async () => {
  const agrees = fc.asyncProperty(programs, async (source) => {
    const last = lastState((await run({ source })).trace);
    const { variables } = (await run({ source, trace: false, read: NAMES })).outcome;
    for (const name of NAMES)
      expect(revive(last, variable(last, name).value)).toEqual(variables[name]);
  });
  await fc.assert(agrees, { seed, numRuns: 60 * scale });
});

test("data is laid out as Node lays it out", async () => {
  const word = fc.stringMatching(/^[a-z' ]{0,14}$/);
  const leaf = fc.oneof(fc.integer({ min: -99, max: 9999 }), fc.double(), word, fc.boolean());
  const data = fc.oneof(
    fc.anything({ values: [leaf], key: word, maxDepth: 4, withMap: true, withSet: true }),
    fc.array(fc.nat(2000), { maxLength: 130, size: "max" }),
    fc.array(word, { maxLength: 40, size: "max" }),
    fc.array(fc.array(fc.nat(20), { maxLength: 9 }), { maxLength: 12 }),
  );
  const agrees = fc.property(data, (value) => {
    expect(consoleText("log", flatten([value], { depth: 2, members: 100 }))).toBe(format(value));
  });
  await fc.assert(agrees, { seed, numRuns: 500 * scale });
});

test("sort calls its comparator as Node's does, and is stable at any length", async () => {
  const keys = fc.array(fc.nat(9), { maxLength: 200, size: "max" });
  const agrees = fc.asyncProperty(keys, async (list) => {
    const source = `const calls = [];
      const sorted = ${JSON.stringify(list)}.map((key, at) => [key, at])
        .sort((p, q) => (calls.push(p[1], q[1]), p[0] - q[0]));
      console.log(sorted.join(" "), sorted.length < 64 ? calls.join() : "");`;
    expect((await run({ source, trace: false })).outcome.output).toBe(await nodeOutput(source));
  });
  await fc.assert(agrees, { seed, numRuns: 25 * scale });
});
