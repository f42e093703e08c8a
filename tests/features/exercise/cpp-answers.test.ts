// What students write in C++ that no exercise's author has planned for.
import { expect, test } from "vitest";
import { checkAnswer } from "../../../src/features/exercise/rules/checker.ts";
import { check, type Check } from "../../../src/features/exercise/rules/checks.ts";
import { prototypesIn } from "../../../src/features/exercise/rules/prototypes.ts";
import { executablesFrom } from "../../../src/machine/cpp/executable.ts";
import { run } from "../../../src/machine/run.ts";
import { BARE } from "./judge.ts";

const HEAD = "#include <iostream>\n#include <vector>\nusing namespace std;\n";
const STARTER = `int total(int a[], int n) {}
void flip(int a[], int n) {}
void bump(int& count) {}
int* grow(int* old, int n) {}`;
const exercise = { ...BARE, language: "cpp" as const, prototypes: prototypesIn(STARTER) };

const totals: Check["body"] = async (t) => t.returns(await t.call("total", [[1, 2, 4]]), 7);
const flips: Check["body"] = async (t) =>
  t.equal((await t.call("flip", [[1, 2]])).args, [[2, 1]], "Not flipped.");
const bumps: Check["body"] = async (t) => t.equal((await t.call("bump", [1])).args, [2], "No.");

const failureOf = async (body: Check["body"], source: string) =>
  (await checkAnswer(exercise, { checks: [check("It", body)] }, HEAD + source, run)).failure;

const SUM = "{ int s = 0; for (int i = 0; i < n; i++) s += a[i]; return s; }";

test.each([
  `static int total(const int* a, size_t n) ${SUM}\nint main() { int n; cin >> n; }`,
  `inline int total(int a[], int n);\ninline int total(int a[], int n) ${SUM}`,
  `constexpr int total(const int a[], int n) ${SUM}`,
  `template <typename T>\nstatic T total(const T a[], int n = 0) ${SUM}`,
  "template <class T> T total(const vector<T>& v) { T s = 0; for (T x : v) s += x; return s; }",
  "template <class C> int total(const C& v) { int s = 0; for (int x : v) s += x; return s; }",
  "int total(vector<int> v) { int s = 0; for (int x : v) s += x; return s; }",
])("passes: %s", async (source) => {
  expect(await failureOf(totals, source)).toBeUndefined();
});

test("a static function is stepped as it was written, and its errors are its own", async () => {
  const failure = await failureOf(totals, "static int total(int a[], int n) {\n  return n;\n}");
  const { trace } = await run(failure!.case!.request);
  expect(trace.files[0].source).toContain("static int total");
  expect(trace.steps).toBeGreaterThan(0);
  const broken = await failureOf(totals, "template <class T>\nT total(T a[], int n) { return m; }");
  expect(broken?.problem).toMatchObject({ kind: "syntax", line: 5 });
});

test.each<[Check["body"], string, RegExp]>([
  [
    totals,
    "int total(int a[], int n) { return sizeof(a); }",
    /An array parameter is only a pointer/,
  ],
  [totals, "int total(int a[], int n) { if (n = 0) return 0; return n; }", /This `=` assigns/],
  [
    totals,
    "int total(int a[]) { return a[0]; }",
    /The check needs `int total\(int a\[\], int n\)`/,
  ],
  [bumps, "void bump(int count) { count++; }", /Pass by reference: `int& count`\./],
  [flips, "void flip(vector<int> v) { swap(v[0], v[1]); }", /`vector<int>& v`/],
  [
    flips,
    "void trade(int x, int y) { int t = x; x = y; y = t; }\nvoid flip(int a[], int n) { trade(a[0], a[1]); }",
    /`x` and `y` are passed by value, so `trade` works on copies/,
  ],
])("is told its cause: %#", async (body, source, cause) => {
  expect((await failureOf(body, source))?.warnings).toMatchObject([
    { line: 4, message: expect.stringMatching(cause) },
  ]);
});

test("what cannot be the cause is not blamed", async () => {
  const source = `int other(int a[]) { return sizeof(a); }
void bump(int count) { count++; }
void show(int from, int to) { while (from++ < to--) cout << from; }
int total(vector<int> v) { int m[1][1] = {}; show(1, 2); return v[0]${" + m[0][0]".repeat(60)}; }
int main() { int x = 1; if (x = 2) bump(x); }`;
  expect(await failureOf(totals, source)).toMatchObject({ expected: "7", warnings: undefined });
});

test("an unset result is a fault of the function that returns it", async () => {
  const failure = await failureOf(totals, "int total(int a[], int n) { int s; return s; }");
  expect(failure?.problem).toMatchObject({ kind: "uninitialized", line: 4 });
});

test("`delete` for an array that the check made is a fault that names `delete[]`", async () => {
  const failure = await failureOf(
    async (t) => void (await t.call("grow", [[1, 2]])),
    "int* grow(int* old, int n) { delete old; return new int[n * 2](); }",
  );
  expect(failure?.problem?.kind).toBe("bad-delete");
  expect(failure?.message).toContain("`delete[]`");
});

test("one compile serves every check of an answer, recorded or not, and its shrinking", async () => {
  let compiles = 0;
  const executableOf = executablesFrom({
    load: () => Promise.resolve(),
    compile: () => (compiles++, Promise.resolve({ modules: [], problems: [], warnings: [] })),
  });
  const checks = [
    check("Bumps", bumps),
    check("Totals", async (t) => t.returns(await t.call("total", [t.array(() => t.int(0, 9))]), 0)),
  ];
  const source = `static void bump(int& n) { n++; }\ninline int total(int a[], int n) ${SUM}`;
  let runs = 0;
  const verdict = await checkAnswer(exercise, { checks }, source, async (request) => {
    runs++;
    await executableOf(request);
    return run(request);
  });
  expect(verdict.checks.map(({ status }) => status)).toEqual(["passed", "failed"]);
  expect(runs).toBeGreaterThan(5);
  expect(compiles).toBe(1);
});
