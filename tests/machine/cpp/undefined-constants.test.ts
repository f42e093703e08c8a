import { expect, test } from "vitest";
import { programOf } from "./library/cases.ts";
import { runCpp } from "./run-cpp.ts";

const FAULTS: [body: string, words: RegExp][] = [
  ["cout << 1 / 0;", /^This line divides by zero\. /],
  ["const int NONE = 0; int unused = 5 % NONE;", /remainder after dividing by zero\. /],
  ["cout << (1 << 40);", /^1 << 40 is undefined/],
  ["cout << INT_MAX + 1;", /^2147483647 \+ 1 overflows/],
  ["long long ms = 100 * 365 * 24 * 60 * 60 * 1000;", /^52560000 \* 60 overflows/],
  ["int debt = 7.2E12;", /^7200000000000 does not fit in an `int`/],
  ["cout << (int)1e10;", /a constant does not fit/],
  ["cout << (n >= 0 ? (int)1e10 : n);", /a constant does not fit/],
];
const UNREACHED = "cout << (n < 0 ? 1 / 0 : 2) << (n < 0 ? (int)1e10 : n > 0) << 1.0 / 0;";

const runBody = programOf([...FAULTS.map(([body]) => body), UNREACHED]);

test.each(FAULTS)(
  "%s is stopped, though Clang works it out as it compiles",
  async (body, words) => {
    for (const trace of [false, true]) {
      const { problems, line, output } = await runBody(body, { trace });
      const message = expect.stringMatching(words);
      expect(problems).toMatchObject([{ kind: "arithmetic", line, message }]);
      expect(output).toBe("");
    }
  },
);

test.each([
  ["int record[5][7];", "record[1][7] = 1;", /^`record\[1\]\[7\]` is out of bounds: the row/],
  ["int record[5][7];", "return record[1][-1];", /^`record\[1\]\[-1\]` is out of bounds/],
  ["struct { int a[2], b; } s;", "s.a[2] = 1;", /^`s.a\[2\]` is out of bounds/],
])("a constant index into a global is checked: %s %s", async (global, body, words) => {
  const { outcome } = await runCpp(`${global}\nint main() { ${body} }`);
  const message = expect.stringMatching(words);
  expect(outcome.problems).toMatchObject([{ kind: "out-of-bounds", line: 2, message }]);
});

test("one that is not reached raises no alarm", async () => {
  expect(await runBody(UNREACHED)).toMatchObject({ problems: [], output: "21inf" });
});

test("one in a global's value is on the global's line", async () => {
  const { outcome } = await runCpp("\nint most = 1e18;\nint main() { return most < 0; }");
  expect(outcome.problems).toMatchObject([{ kind: "arithmetic", line: 2 }]);
});
