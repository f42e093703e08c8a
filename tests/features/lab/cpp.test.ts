import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { callText, findCall } from "../../../src/features/lab/rules/calling.ts";
import { checkCorrectness } from "../../../src/features/lab/rules/correctness.ts";
import { doublingOf } from "../../../src/features/lab/rules/growth.ts";
import { labInput } from "../../../src/features/lab/rules/inputs.ts";
import { memoryUse } from "../../../src/features/lab/rules/memory.ts";
import { STARTERS } from "../../../src/features/lab/rules/own-sort.ts";
import { runRace } from "../../../src/features/lab/rules/race.ts";
import { reportOn } from "../../../src/features/lab/rules/report.ts";
import { bookSort, ownSort, SORT_IDS } from "../../../src/features/lab/rules/sorts.ts";
import { stabilityOf } from "../../../src/features/lab/rules/stability.ts";
import { runTrial } from "../../../src/features/lab/rules/trial.ts";
import { run } from "../../../src/machine/run.ts";

const HEAD = "#include <iostream>\n#include <vector>\nusing namespace std;\n";
const pasted = (code: string) => ownSort(HEAD + code, undefined, "cpp");
const check = async (code: string) => checkCorrectness(run, await findCall(run, pasted(code)));
const insertion = (from: string, to: string, a = "a"): string =>
  `for (int i = ${from} + 1; i < ${to}; i++)
    for (int j = i; j > ${from} && ${a}[j - 1] > ${a}[j]; j--) swap(${a}[j - 1], ${a}[j]);`;

test.each(SORT_IDS)("the C++ of %s, pasted, ties with the book's lane", async (id) => {
  const source = readFileSync(
    new URL(`../../../src/algorithms/${id}.cpp`, import.meta.url),
    "utf8",
  );
  const sorts = [bookSort(id), ownSort(source, undefined, "cpp")];
  const [book, own] = (await runRace(run, sorts, labInput("random", 20))).lanes;
  expect([own.failure, own.counts]).toEqual([undefined, book.counts]);
});

test("the starter gets a whole report", async () => {
  const report = await reportOn(run, ownSort(STARTERS.cpp, undefined, "cpp"));
  expect(report.correctness).toMatchObject({
    kind: "correct",
    stability: { kind: "unstable", input: [2, 2, 1] },
    except: undefined,
    leak: undefined,
    returnsCopy: false,
  });
  expect(report.memory?.map(({ slots }) => slots)).toEqual([0, 0]);
  expect(doublingOf(report.growth?.random ?? { points: [] })?.resembles).toBe("n²");
});

test.each([
  [
    "mySort(arr, n)",
    `void print(int arr[], int n) { for (int i = 0; i < n; i++) cout << arr[i]; }
void mySort(int* arr, int size) { ${insertion("0", "size", "arr")} }
int main() { int n; cin >> n; int a[] = {2, 1}; mySort(a, 2); print(a, 2); }`,
  ],
  ["order(n, a)", `void order(int n, double a[]) { ${insertion("0", "n")} }`],
  ["sort(a, 0, n - 1)", `void sort(int a[], int l, int r) { ${insertion("l", "r + 1")} }`],
  ["sort(a, 0, n)", `void sort(int a[], int l, int r) { ${insertion("l", "r")} }`],
  ["sort(a)", `void sort(vector<int>& a) { ${insertion("0", "a.size()")} }`],
  ["sorted(a)", `vector<int> sorted(vector<int> a) { ${insertion("0", "a.size()")} return a; }`],
  ["sort(a, n)", `static void sort(int a[], size_t n) { ${insertion("0", "n")} }`],
  ["sort(a, a + n)", `void sort(int* a, int* end) { ${insertion("0", "end - a")} }`],
  [
    "mySort(a, a + n)",
    `template <class It> void mySort(It a, It last) { ${insertion("0", "last - a")} }`,
  ],
  [
    "mySort(a, n)",
    `template <typename T>\nvoid mySort(T a[], int n) { ${insertion("0", "n")} }
int main() { string s[] = {"b", "a"}; mySort(s, 2); double d[] = {2, 1}; mySort(d, 2); }`,
  ],
  [
    "mySort(a)",
    `template <typename T> void mySort(vector<T>& a, int lo, int hi) { ${insertion("lo", "hi")} }
template <typename T> void mySort(vector<T>& a) { mySort(a, 0, a.size()); }`,
  ],
])("calls %s (%#), and follows its elements", async (call, code) => {
  const sort = await findCall(run, pasted(code));
  expect(sort.call ? callText(sort.call) : sort.failure).toBe(call);
  const { failure, counts } = await runTrial(run, sort, [3, 2, 1]);
  expect([failure, counts.comparisons]).toEqual([undefined, 3]);
});

test.each([
  [
    "a read past the end, though the order is right",
    `void sort(int a[], int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n - i; j++)
      if (a[j] > a[j + 1]) swap(a[j], a[j + 1]);
}`,
    { input: [1], failure: { kind: "error", line: 7 } },
  ],
  [
    "a missing &",
    `void sort(vector<int> a) { ${insertion("0", "a.size()")} }`,
    { input: [2, 1], failure: { message: expect.stringContaining("Add `&`") } },
  ],
  [
    "an endless loop",
    "void sort(int a[], int n) { while (n > 1 && a[0] > a[1]) {} }",
    { input: [2, 1], failure: { kind: "limit" } },
  ],
  ["a slip", "void sort(int a[], int n) { n = m; }", { failure: { kind: "program", line: 4 } }],
  [
    "no length",
    "void sort(int a[]) {}",
    { failure: { kind: "program", message: expect.stringContaining("its own length") } },
  ],
  [
    "no sort",
    "int main() { int n; cin >> n; }",
    { failure: { kind: "program", message: expect.stringContaining("void sort(int a[], int n)") } },
  ],
])("finds %s", async (_name, code, found) => {
  expect(await check(code)).toMatchObject({ kind: "broken", ...found });
});

test("a buffer from new[] is extra memory, and a leak if it is not deleted", async () => {
  const code = `void sort(int a[], int n) {
  int* b = new int[n];
  for (int i = 0; i < n; i++) b[i] = a[i];
  ${insertion("0", "n", "b")}
  for (int i = 0; i < n; i++) a[i] = b[i];
}`;
  expect(await check(code)).toMatchObject({
    stability: { kind: "stable" },
    leak: { failure: { line: 5 } },
  });
  const { trace } = await runTrial(run, await findCall(run, pasted(code)), labInput("random", 9));
  expect(memoryUse(trace).slots).toBe(9);
});

test("a sort that returns vectors is followed, and pays for those in use", async () => {
  const code = `vector<int> mergeSort(const vector<int>& a) {
  if (a.size() < 2) return a;
  vector<int> l = mergeSort(vector<int>(a.begin(), a.begin() + a.size() / 2));
  vector<int> r = mergeSort(vector<int>(a.begin() + a.size() / 2, a.end()));
  vector<int> out;
  size_t i = 0, j = 0;
  while (i < l.size() || j < r.size()) {
    if (j == r.size() || (i < l.size() && l[i] <= r[j])) out.push_back(l[i++]);
    else out.push_back(r[j++]);
  }
  return out;
}`;
  const trial = await runTrial(
    run,
    await findCall(run, pasted(code)),
    labInput("few-distinct", 32),
  );
  const { trace, counts, failure } = trial;
  expect([failure, stabilityOf(trial)]).toEqual([undefined, { kind: "stable" }]);
  // At each of five levels, every value is copied into a half and merged out of it.
  expect(counts.writes).toBe(2 * 5 * 32);
  expect(memoryUse(trace).slots).toBeGreaterThanOrEqual(64);
  expect(memoryUse(trace).slots).toBeLessThanOrEqual(96);
});
