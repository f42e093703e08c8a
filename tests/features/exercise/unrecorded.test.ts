import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkAnswer } from "../../../src/features/exercise/rules/checker.ts";
import { check, type Check } from "../../../src/features/exercise/rules/checks.ts";
import { run } from "../../../src/machine/run.ts";
import { programs } from "../../machine/generated-programs.ts";
import { BARE, judge } from "./judge.ts";

async function expectHighCount(source: string) {
  const { steps } = (await run({ source })).outcome;
  const counted = (limit: number) =>
    run({ source, trace: false, countSteps: true, limits: { steps: limit } });
  expect((await counted(steps - 1)).outcome.problems[0]?.kind).toBe("steps");
  expect((await counted(4 * steps)).outcome.status).toBe("finished");
}

test("a run that counts its steps never gets further than a recorded one", async () => {
  await fc.assert(fc.asyncProperty(programs, expectHighCount), { seed: 2026, numRuns: 30 });
});

test.each([
  "[3, 1, 2].sort((a, b) => a - b).map((n) => [n]).forEach(() => {});",
  "const f = (n) => (n > 0 ? f(n - 1) + 1 : 0); console.log(f(9));",
  "function* g() { yield 1; yield 2; } console.log([...g()]);",
  "async function f() { await 1; await 2; } await f();",
  "function f(n) { if (n === 0) throw 1; f(n - 1); } try { f(9); } catch {}",
  "for (const n of [1, 2, 3]) {}",
])("nor does it in %s", expectHighCount);

async function checked(source: string, body: Check["body"]) {
  let isRecorded = false;
  const { passed } = await checkAnswer(BARE, { checks: [check("it", body)] }, source, (request) => {
    isRecorded ||= request.trace ?? true;
    return run(request);
  });
  return { passed, isRecorded };
}

test("a run is recorded only for a wrong answer, or a check that looks at the recording", async () => {
  const returns = async (t) => t.returns(await t.call("f", []), 1);
  expect(await checked("const f = () => 1;", returns)).toEqual({ passed: true, isRecorded: false });
  expect(await checked("const f = () => 2;", returns)).toEqual({ passed: false, isRecorded: true });
  const budget = async (t) => t.atMost(await t.call("f", []), 9, "steps");
  expect(await checked("const f = () => 1;", budget)).toEqual({ passed: true, isRecorded: true });
});

test("a check that catches everything still sees real counts", async () => {
  const failure = await judge("function f(a) { a[0] = 1; }", async (t) => {
    const result = await t.call("f", [[0]]);
    const writes = await (async () => result.writes)().catch(() => 0);
    t.ok(writes === 0, "It writes.");
  });
  expect(failure?.message).toBe("It writes.");
});

test("a right result that takes too many steps does not pass", async () => {
  const slow = "function f() { let n = 0; while (n < 60) n++; return n; }";
  const within = (steps: number) => judge(slow, (t) => t.call("f", [], { steps }).then(() => {}));
  expect((await within(100))?.problem?.kind).toBe("steps");
  expect(await within(124)).toBeUndefined();
});
