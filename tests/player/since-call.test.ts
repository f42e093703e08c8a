import { expect, test } from "vitest";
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
