import { describe, expect, test } from "vitest";
import { STARTERS } from "../../../src/features/lab/rules/own-sort.ts";
import { findCall } from "../../../src/features/lab/rules/calling.ts";
import { checkCorrectness } from "../../../src/features/lab/rules/correctness.ts";
import { doublingOf } from "../../../src/features/lab/rules/growth.ts";
import { labInput, orderings } from "../../../src/features/lab/rules/inputs.ts";
import { memoryUse } from "../../../src/features/lab/rules/memory.ts";
import { reportOn } from "../../../src/features/lab/rules/report.ts";
import { bookSort, ownSort, type Program } from "../../../src/features/lab/rules/sorts.ts";
import type { Runner } from "../../../src/machine/runner.ts";
import { OutOfTime, runTrial } from "../../../src/features/lab/rules/trial.ts";
import { emptyOutcome } from "../../../src/machine/outcomes.ts";
import { run } from "../../../src/machine/run.ts";

const withBody = (body: string): Program => ownSort(`function sort(a: number[]) {\n${body}\n}`);
const check = async (program: Program) => checkCorrectness(run, await findCall(run, program));
const BUILT_IN = "a.sort((x, y) => x - y);";

test("the short inputs are all the orderings, ties included (the Fubini numbers)", () => {
  expect([0, 1, 2, 3, 4].map((length) => orderings(length).length)).toEqual([1, 1, 3, 13, 75]);
});

test("the starter is correct, unstable, in place and quadratic", async () => {
  const shares: number[] = [];
  const report = await reportOn(run, ownSort(STARTERS.typescript), ({ progress }) =>
    shares.push(progress),
  );
  expect(report.correctness).toMatchObject({
    kind: "correct",
    except: undefined,
    stability: { kind: "unstable", input: [2, 2, 1], order: [2, 1, 0] },
  });
  expect(report.memory).toEqual([32, 64].map((n) => ({ n, slots: 0, depth: 1 })));
  const random = report.growth?.random ?? { points: [] };
  expect(random.points.at(-1)).toMatchObject({ n: 256, comparisons: (256 * 255) / 2 });
  expect(doublingOf(random)?.resembles).toBe("n²");
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

describe("the smallest input that breaks a sort", () => {
  test.each([
    ["does nothing", "", [2, 1], "wrong"],
    ["compares as text", "a.sort();", [10, 9], "wrong"],
    ["drops repeats", "return [...new Set(a)].sort((x, y) => x - y);", [1, 1], "wrong"],
    ["drops zero", "return a.filter((x) => x).sort((x, y) => x - y);", [0], "wrong"],
    ["needs a value", `a[0].toFixed(); ${BUILT_IN}`, [], "error"],
    ["never ends on ties", `while (a.length > 1 && a[0] === a[1]); ${BUILT_IN}`, [1, 1], "limit"],
  ])("one that %s", async (_, body, input, kind) => {
    const found = await check(withBody(body));
    expect(found).toMatchObject({ kind: "broken", failure: { kind } });
    expect(found.kind === "broken" && found.input.toSorted()).toEqual(input.toSorted());
  });

  test("a fault that needs a long input is cut down to the length that it needs", async () => {
    const found = await check(withBody(`if (a.length < 9) ${BUILT_IN}`));
    expect(found.kind === "broken" && found.input).toHaveLength(9);
  });

  test.each([
    ["function sort(a) {\n  let = ;\n}", { line: 2 }],
    ["const a = 1;", { message: expect.stringContaining("no function") }],
  ])("no input is blamed when the code cannot be called: %j", async (source, failure) => {
    const found = await check(ownSort(source));
    expect(found).toMatchObject({ kind: "broken", failure: { kind: "program", ...failure } });
  });
});

test("a sort for whole numbers passes, and its limit is named", async () => {
  const counting = withBody(`const count = [];
    for (const v of a) count[v] = (count[v] ?? 0) + 1;
    let at = 0;
    for (let v = 0; v < count.length; v++) for (let k = 0; k < (count[v] ?? 0); k++) a[at++] = v;`);
  expect(await check(counting)).toMatchObject({
    kind: "correct",
    stability: { kind: "unknown" },
    except: { input: [-1, -2] },
  });
});

test("a pasted sort may have another name and return a new array", async () => {
  const pasted = ownSort(`function quick(list) {
    if (list.length < 2) return list;
    const [pivot, ...rest] = list;
    return [...quick(rest.filter((x) => x < pivot)), pivot, ...quick(rest.filter((x) => x >= pivot))];
  }`);
  expect(await check(pasted)).toMatchObject({
    kind: "correct",
    returnsCopy: true,
    stability: { kind: "stable" },
  });
});

test.each([
  ["heap-sort", 0],
  ["merge-sort", 32],
  ["merge-sort-bottom-up", 32],
] as const)("%s holds %i extra slots at most, for 32 values", async (id, slots) => {
  const { trace } = await runTrial(run, bookSort(id), labInput("random", 32));
  expect(memoryUse(trace).slots).toBe(slots);
});

test("a run that the clock ends gives no verdict", async () => {
  const problem = { kind: "time", message: "", file: "sort.ts", line: 1 } as const;
  let runs = 0;
  const stalls: Runner = async (request) => {
    const result = await run(request);
    return ++runs === 9 ? { ...result, outcome: emptyOutcome("limit", [problem]) } : result;
  };
  await expect(reportOn(stalls, ownSort(STARTERS.typescript))).rejects.toThrow(OutOfTime);
});

test("`filter` keeps equal values apart, so stability has a verdict", async () => {
  const quick = withBody(`if (a.length < 2) return a;
    const side = (low) => sort(a.filter((x, i) => i > 0 && x < a[0] === low));
    return [...side(true), a[0], ...side(false)];`);
  expect(await check(quick)).toMatchObject({ kind: "correct", stability: { kind: "stable" } });
});

test("a built-in that never ends meets a counted limit", async () => {
  const stuck = await findCall(run, withBody('/^(a+)+$/.test("a".repeat(60) + "b");'));
  const { failure } = await runTrial(run, stuck, [], 1000);
  expect(failure).toMatchObject({ kind: "limit", message: expect.stringContaining("more work") });
});
