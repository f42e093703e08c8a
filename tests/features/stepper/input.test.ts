import { expect, test } from "vitest";
import { inputRules } from "../../../src/features/stepper/build/input-rules.ts";
import type { Lesson } from "../../../src/course/lesson.ts";
import { ORDERS, scaledToFit } from "../../../src/features/stepper/ui/input-limits.ts";
import type { InputRules } from "../../../src/features/stepper/ui/input.ts";
import { readInput } from "../../../src/features/stepper/ui/read-input.ts";

const TALLY: InputRules = { kind: "numbers", range: [0, 5] };
const CODES: InputRules = { kind: "words", range: ["AA", "ZZ"] };

test.each<[string, InputRules, string]>([
  ["3, 9", TALLY, "takes whole numbers from 0 to 5, and not 9"],
  ["-1", TALLY, "takes whole numbers from 0 to 5, and not -1"],
  ["2.5", TALLY, "takes whole numbers from 0 to 5, and not 2.5"],
  ["AB ABC", CODES, "takes words of 2 letters from AA to ZZ, and not “ABC”"],
  ["Ab", CODES, "takes words of 2 letters from AA to ZZ, and not “Ab”"],
  ["", { kind: "numbers", minSize: 1 }, "needs at least 1 value"],
])("refuses %j, unless the code has been edited", (values, rules, why) => {
  expect(readInput({ values }, rules, false)).toEqual({
    field: "values",
    error: `This code ${why}.`,
  });
  expect(readInput({ values }, rules, true)).toHaveProperty("values");
});

test("takes both ends of a range", () => {
  expect(readInput({ values: "0 5" }, TALLY, false)).toEqual({ values: [0, 5] });
  expect(readInput({ values: "AZ ZA" }, CODES, false)).toEqual({ values: ["AZ", "ZA"] });
});

test("made-up values are brought into the range, in the same order", () => {
  expect(scaledToFit([99, 5, 52, 40], TALLY)).toEqual([5, 0, 2, 2]);
  expect(scaledToFit([99, 5], { kind: "numbers", range: [0, 9999] })).toEqual([99, 5]);
});

test.each([
  ["all", [1, 2, 3, 5, 9]],
  ["halves", [1, 2, 5, 3, 9]],
  ["heap", [5, 9, 3, 2, 1]],
] as const)("puts input into the order %s", (name, arranged) => {
  const { holds, arrange } = ORDERS[name];
  expect(arrange([5, 2, 1, 9, 3])).toEqual(arranged);
  expect([holds([5, 2, 1, 9, 3]), holds([...arranged])]).toEqual([false, true]);
});

test("an author's limits have to fit the cell's own input", () => {
  const rules = (props: object) => () =>
    inputRules({ id: "a/b" } as Lesson, { id: "c", file: "d.ts", input: [3, 9], ...props });
  expect(rules({ range: [0, 5] })).toThrow("it takes whole numbers from 0 to 5, and not 9");
  expect(rules({ range: "0-5" })).toThrow("range={[0, 5]}");
  expect(rules({ input: [[1]], minSize: 1 })).toThrow("no input that a reader can type");
});

test("C++ that takes ints refuses what an int cannot hold, and other C++ does not", () => {
  const props = { id: "a", file: "a.cpp", input: [1], target: 1 };
  const read = (parameter: string, values: string, target = "1") => {
    const source = `int find(${parameter}, int n, int target) {}`;
    const request = { file: "a.cpp", source, call: { name: "find", args: [] } };
    return readInput({ values, target }, inputRules({} as Lesson, props, request)!, false);
  };
  expect(read("const int a[]", "1, 2.5")).toEqual({
    field: "values",
    error: "This code uses int, which holds only whole numbers, and not 2.5.",
  });
  expect(read("vector<int>& a", "1", "2147483648")).toMatchObject({ field: "target" });
  expect(read("int* a", "-2147483648, 2147483647")).toHaveProperty("values");
  expect(read("const double a[]", "2.5")).toHaveProperty("values", [2.5]);
});
