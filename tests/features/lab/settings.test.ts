import { expect, test } from "vitest";
import {
  DEFAULT_SETTINGS,
  readSettings,
  type LabOptions,
} from "../../../src/features/lab/rules/settings.ts";
import { SORT_IDS } from "../../../src/features/lab/rules/sorts.ts";

const read = (options: object) =>
  readSettings(options as LabOptions, (problem, fix) => {
    throw new Error(`${problem} ${fix}`);
  });

test("options replace the defaults", () => {
  expect(read({})).toEqual(DEFAULT_SETTINGS);
  expect(read({ show: "race", sorts: ["heap-sort"], size: 8 })).toEqual({
    parts: ["race"],
    sorts: ["heap-sort"],
    shape: "random",
    size: 8,
  });
});

test.each([
  [{ sorts: ["bogo"] }, '<Lab> has no sort "bogo". Use one of: bubble-sort, '],
  [{ sorts: SORT_IDS }, "<Lab> has 15 sorts. Give it from 1 to 6."],
  [{ show: "table" }, '<Lab> has no part "table". Use one of: race, chart, report.'],
  [{ shape: "odd" }, '<Lab> has no shape "odd".'],
  [{ size: "12" }, '<Lab> has size "12". Use a whole number from 2 to 200.'],
  [{ sort: [] }, '<Lab> has no option "sort".'],
])("%j is refused with the fix", (options, message) => {
  expect(() => read(options)).toThrow(message);
});
