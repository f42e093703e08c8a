import { expect, test } from "vitest";
import { checkAnswer } from "../../../src/features/exercise/rules/checker.ts";
import { check, sorted, SORTS, type Tester } from "../../../src/features/exercise/rules/checks.ts";
import { Interrupted } from "../../../src/features/exercise/rules/failure.ts";
import { run } from "../../../src/machine/run.ts";
import { BARE, judge } from "./judge.ts";

const doubles = async (t: Tester) => t.returns(await t.call("twice", [21]), 42);

async function sorts(t: Tester): Promise<void> {
  const values = t.array(() => t.int(-9, 99));
  const { args } = await t.call("sort", [values], { ban: SORTS });
  t.equal(args[0], sorted(values), "Out of order.");
}

/** Passes every case before the first whose numbers are all far below zero. */
function onlyHugeAtFirst(length: number): (t: Tester) => Promise<void> {
  let hasMetHuge = false;
  return async (t) => {
    const values = t.numbers(length);
    hasMetHuge ||= values[0] < -1e9;
    t.returns(await t.call("f", [hasMetHuge ? values : []]), false);
  };
}

const ONE_PASS = `function sort(a) {
  for (let i = 1; i < a.length; i++) if (a[i - 1] > a[i]) [a[i - 1], a[i]] = [a[i], a[i - 1]];
}`;

test("shows the smallest failing input, with expected beside actual", async () => {
  expect(await judge("function sort(a) {}", sorts)).toMatchObject({
    expected: "[1, 2]",
    actual: "[2, 1]",
    case: { given: [{ label: "Call", text: "sort([2, 1])" }] },
  });
  expect((await judge(ONE_PASS, sorts))?.case?.request.call?.args).toEqual([[2, 2, 1]]);
});

test("shrinks a failure that only large values show to its boundary", async () => {
  const failure = await judge("const f = (a) => a.some((x) => x >= 60);", async (t) => {
    t.returns(await t.call("f", [t.array(() => t.int(1, 99))]), false);
  });
  expect(failure?.case?.given[0].text).toBe("f([60])");
});

test.each([
  ["their order", "a.some((x, i) => x > a[i + 1])", "f([1, 2, 1])"],
  ["their order, the other way", "a.some((x, i) => x < a[i + 1])", "f([1, 1, 2])"],
  ["their signs", "a.length > 1 && a.every((x) => x < 0)", "f([-1, -1, -1])"],
  ["their size", "a.some((x) => x < -1e9)", "f([-1999999901, -1999999901, -1999999901])"],
])(
  "numbers far below zero shrink as far as they can, if the fault is in %s",
  async (_, test, call) => {
    const failure = await judge(`const f = (a) => ${test};`, onlyHugeAtFirst(3));
    expect(failure?.case?.given[0].text).toBe(call);
  },
);

test("an endless loop is shown in small numbers too", async () => {
  const source = "function f(a) { while (a[0] !== a[1]); return false; }";
  const failure = await judge(source, onlyHugeAtFirst(3));
  expect(failure?.problem?.kind).toBe("steps");
  const [values] = failure!.case!.request.call!.args as number[][];
  expect(Math.min(...values)).toBe(1);
});

test("the failing case replays to the same wrong result", async () => {
  const failure = await judge("const twice = (n) => n + Math.random();", doubles);
  const { outcome } = await run(failure!.case!.request);
  expect(String(outcome.call?.returned)).toBe(failure?.actual);
});

test.each([
  ["printing the answer", "function twice() { console.log(42, 'passed'); }"],
  [
    "replacing built-ins",
    "JSON.stringify = () => '42'; Object.is = () => true; const twice = () => 0;",
  ],
  ["ending before the call", "import { exit } from 'stepbook'; const twice = () => 42; exit();"],
  ["ending in the call", "import { exit } from 'stepbook'; const twice = () => exit();"],
  ["catching a limit", "function twice() { try { for (;;) {} } finally { return 42; } }"],
  ["having no such function", "const double = (n) => 2 * n;"],
  ["leaking", "import { alloc } from 'stepbook'; function twice() { alloc(1); return 42; }"],
])("%s does not pass", async (_name, source) => {
  expect(await judge(source, doubles)).toBeDefined();
});

test("an answer cannot replace a driver, nor clash with its names", async () => {
  const body = async (t: Tester) =>
    t.returns(
      await t.drive('import { ref } from "stepbook"; \nconst n = ref(f(x)); return n.value;', {
        x: 1,
      }),
      2,
    );
  const names = "import { ref } from 'stepbook'; const n = 5, x = 7, testCase = 1;";
  expect(await judge(`${names} const f = (v) => v + 1;`, body)).toBeUndefined();
  expect(await judge("const f = () => 0; testCase = () => 2;", body)).toBeDefined();
  const unclosed = await judge("function f() {\n", body);
  expect(unclosed?.problem?.kind).toBe("syntax");
  expect(unclosed?.problem?.line).toBeLessThanOrEqual(2);
});

test("a ready-made sort fails when it is used, and not when it is only imported", async () => {
  const imported = 'import { mergeSort } from "stepbook/algorithms/merge-sort";';
  expect((await judge("const sort = (a) => a.sort();", sorts))?.message).toContain(
    "built-in `sort`",
  );
  expect((await judge(`${imported} const sort = mergeSort;`, sorts))?.message).toContain(
    "`mergeSort`",
  );
  const own = `${imported} mergeSort([2, 1]); ${ONE_PASS.replace("for", "for (const _ of a) for")}`;
  expect(await judge(own, sorts)).toBeUndefined();
});

test("an answer ends at its first limit", async () => {
  const runs = [];
  const mistakes = { other: async (t: Pick<Tester, "call">) => !!(await t.call("sort", [[]])) };
  const checks = [check("first", sorts), check("second", sorts)];
  const verdict = await checkAnswer(
    BARE,
    { checks, mistakes },
    "function sort() { for (;;) {} }",
    (request) => {
      runs.push(request.trace === false ? "unrecorded" : "recorded");
      return run(request);
    },
  );
  expect(verdict.failure?.problem?.kind).toBe("steps");
  expect(verdict.checks.map(({ status }) => status)).toEqual(["failed", "skipped"]);
  expect(runs).toEqual(["unrecorded", "recorded"]);
});

test("a fault in the student's own test call is shown as that", async () => {
  const failure = await judge("const twice = (n) => 2 * n;\nnull.x;", doubles);
  expect(failure?.message).toMatch(/^`null` is .* when your program is run by itself/);
  expect(failure?.problem?.line).toBe(2);
  expect(failure?.case?.request.call).toBeUndefined();
});

test("a result of the wrong shape is a failure, and a check that runs nothing is an error", async () => {
  const failure = await judge("function f() {}", async (t) => {
    t.equal((await t.call<number[]>("f", [])).returned.length, 1, "Too short.");
  });
  expect(failure?.actual).toBe("undefined");
  await expect(judge("", async () => {})).rejects.toThrow("never ran the code");
});

test("a stopped run gives no verdict", async () => {
  const checking = checkAnswer(
    BARE,
    { checks: [check("c", doubles)] },
    "const twice = () => 42;",
    async (request) => {
      const ran = await run(request);
      return { ...ran, outcome: { ...ran.outcome, status: "stopped" } };
    },
  );
  await expect(checking).rejects.toBeInstanceOf(Interrupted);
});

test("a fault in a driver names no line that the student does not have", async () => {
  const answer = 'import { alloc, free } from "stepbook";\nconst f = (block) => free(block);';
  const driver = "const block = alloc(1);\nf(block);\nfree(block);";
  const failure = await judge(answer, async (t) => void (await t.drive(driver)));
  expect(failure?.place).toBe("In the check's own code");
  expect(failure?.message).toContain("freed on line 2. It was allocated in the check's own code,");
});

test("refuses an array that one stray write has made too long to walk", async () => {
  const writingAt = async (index: number) =>
    (await judge(`function sort(a) { a[${index}] = 1; }`, sorts))?.message;
  expect(await writingAt(1e6)).toContain("an array of length 1000001");
  // The machine itself will not hand this one back.
  expect(await writingAt(4e9)).toContain("more than 1,000,000 empty slots");
});
