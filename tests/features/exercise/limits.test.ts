import { afterEach, expect, test, vi } from "vitest";
import type { Check } from "../../../src/features/exercise/rules/checks.ts";
import { Interrupted } from "../../../src/features/exercise/rules/failure.ts";
import { judge } from "./judge.ts";

const returnsOne: Check["body"] = async (t) => t.returns(await t.call("f", []), 1);
const BUSY = "let n = 0; while (n < 20_000) n++; const f = () => 1;";

/** Makes the clock gain this much each time that it is read. */
function slowDown(milliseconds: number): void {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += milliseconds));
}

afterEach(() => vi.restoreAllMocks());

test("a right answer passes on a slow machine", async () => {
  slowDown(1000);
  expect(await judge(BUSY, returnsOne)).toBeUndefined();
});

test("a machine that stalls gives no verdict", async () => {
  slowDown(100_000);
  await expect(judge(BUSY, returnsOne)).rejects.toBeInstanceOf(Interrupted);
});

test.each([
  "const f = () => 1;\nwhile (true) {}",
  'function f() {\n  return /(a+)+$/.test("a".repeat(50) + "b");\n}',
])("work that takes no steps fails with the clock stopped: %j", async (source) => {
  slowDown(0);
  expect((await judge(source, returnsOne))?.problem).toMatchObject({ kind: "steps", line: 2 });
});
