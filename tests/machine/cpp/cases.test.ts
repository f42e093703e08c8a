import { expect, test } from "vitest";
import { cases } from "./cases.json";
import { runCpp } from "./run-cpp.ts";

// The outputs are g++ 12's.
test.each(cases)("$name", async ({ source, input, files, output, kind, line }) => {
  for (const trace of [true, false]) {
    const lines = input?.split("\n").slice(0, -1);
    const { outcome } = await runCpp(source, { input: lines, files: files as never, trace });
    if (kind) expect(outcome.problems[0]).toMatchObject({ kind, line });
    else expect(outcome).toMatchObject({ status: "finished", problems: [], output });
  }
});
