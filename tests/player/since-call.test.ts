import { expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";
import { sinceCall } from "../../src/player/since-call.ts";
import { traceOf } from "../trace/traces.ts";

const SOURCE = "function main(a) { console.log(a[0]); }\nmain([1]);";

test.each([
  [[2], "2\n"],
  [undefined, "1\n"],
])("with the input %j the console shows %j", async (input, output) => {
  const trace = await traceOf(SOURCE, input);
  expect(sinceCall(trace, trace.at(trace.steps)).output).toBe(output);
});

test("a call that is given no array leaves out the top level's output too", async () => {
  const source = "function main(n) { console.log(n); }\nmain(1);";
  const { trace } = await run({ source, call: { name: "main", args: [2] } });
  expect(sinceCall(trace, trace.at(trace.steps)).output).toBe("2\n");
});
