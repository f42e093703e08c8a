import { expect, test } from "vitest";
import { cppMutantsOf } from "../../../src/features/exercise/build/mutants.ts";
import { checkAnswer } from "../../../src/features/exercise/rules/checker.ts";
import { SORTS, check, type Check } from "../../../src/features/exercise/rules/checks.ts";
import { inLanguage } from "../../../src/features/exercise/rules/one-language.ts";
import { prototypesIn } from "../../../src/features/exercise/rules/prototypes.ts";
import { run } from "../../../src/machine/run.ts";
import { BARE } from "./judge.ts";

const STARTER = "int last(\n  int a[],\n  int n\n) {\n  return 0;\n}\nint main() {}\n";
const exercise = { ...BARE, language: "cpp" as const, prototypes: prototypesIn(STARTER) };
const ANSWER = `#include <algorithm>
int last(int a[], int n) { return a[n - 1]; }
int stray(int a[], int n) { return a[n] * 0 + a[n - 1]; }
int least(int a[], int n) { std::sort(a, a + n); return a[0]; }
int turn() { static int count = 0; return count++; }`;

const failureOf = async (body: Check["body"], source = ANSWER) =>
  (await checkAnswer(exercise, { checks: [check("It", body)] }, source, run)).failure;

test("a failing case is written as C++, with the length filled in", async () => {
  const failure = await failureOf(async (t) => t.returns(await t.call("last", [[4, 5]]), [6]));
  expect(failure).toMatchObject({
    expected: "{6}",
    case: { given: [{ text: "last({4, 5}, 2)" }] },
  });
});

test("a memory fault fails an answer whose result is right", async () => {
  const failure = await failureOf(async (t) => t.returns(await t.call("stray", [[4]]), 4));
  expect(failure?.problem?.kind).toBe("out-of-bounds");
});

test("a wrong prototype is told the right one", async () => {
  const failure = await failureOf(
    async (t) => void (await t.call("last", [[4]])),
    "int last(int a) { return a; }",
  );
  expect(failure?.message).toContain("The check needs `int last(int a[], int n)`.");
});

test("bans, reads, samples and drivers work as in TypeScript", async () => {
  const banned = await failureOf(
    async (t) => void (await t.call("least", [[2, 1]], { ban: SORTS })),
  );
  expect(banned?.message).toContain("the built-in `sort`");
  expect(
    await failureOf(async (t) => {
      const { indexesRead } = await t.call("last", [[7, 8, 9]], { countReads: true, ban: SORTS });
      t.equal(indexesRead, [2], "reads");
      t.returns(await t.sample("turn", [], 3), [0, 1, 2]);
      t.returns(await t.drive({ cpp: "int drive(int x) { return last(&x, 1); }" }, { x: 3 }), 3);
    }),
  ).toBeUndefined();
});

test("a check for the other language is left out", async () => {
  const checks = [check("Other", async (t) => t.fail("no"), { only: "typescript" })];
  expect(await checkAnswer(exercise, { checks }, ANSWER, run)).toEqual({
    passed: true,
    checks: [],
  });
});

test("a task keeps only its reader's language", () => {
  const text = "Use <TypeScript>`===`</TypeScript><Cpp>`==`</Cpp>. <Cpp>Free it.</Cpp> Go on.";
  expect(inLanguage(text, "typescript")).toBe("Use `===`. Go on.");
  expect(inLanguage(text, "cpp")).toBe("Use `==`. Free it. Go on.");
});

test("mutants of C++ leave its declarations, comments and types alone", () => {
  const source =
    "void f(vector<int>& v, int n) {\n  int* p = new int; // a + b\n  for (int i = n; i < n; i++) g();\n  delete[] p;\n}\n";
  expect(
    cppMutantsOf(source)
      .map(({ to }) => to)
      .sort(),
  ).toEqual(
    [
      "",
      "delete p;",
      "for (int i = n; i < n - 1; i++) g();",
      "for (int i = n; i < n; i++) {}",
      "for (int i = n; i < n; i--) g();",
      "for (int i = n; i <= n; i++) g();",
      "for (int i = n; i > n; i++) g();",
    ].sort(),
  );
});
