import { expect, it } from "vitest";
import { momentsOf, type Moment } from "../../../src/features/dynamic-array/rules/moments.ts";
import {
  pressOf,
  OPERATIONS,
  type Operation,
  openingLines,
  programFor,
} from "../../../src/features/dynamic-array/rules/presses.ts";
import { runPress, type History } from "../../../src/features/dynamic-array/rules/run-press.ts";
import type { LanguageName } from "../../../src/machine/request.ts";
import { run } from "../../../src/machine/run.ts";

async function pressOn(values: number[], line: string): Promise<Moment[]> {
  const request = programFor([...openingLines(1, values), line]);
  const { trace, outcome } = await run(request);
  expect(outcome.problems).toEqual([]);
  return momentsOf(trace, line, request.recordFrom.line);
}

const sketch = ({ rows }: Moment): string =>
  rows.map(({ role, slots }) => `${role} ${slots.map((text) => text || "?").join("")}`).join(" | ");

it("shows a resize as it happens", async () => {
  const moments = await pressOn([1, 2], "array.push(3);");
  expect(moments.map((moment) => [sketch(moment), moment.caption])).toEqual([
    ["data 12 | new block ????", "Allocate a new block of 4 slots."],
    ["data 12 | new block 1???", "Copy 1 to the new block."],
    ["data 12 | new block 12??", "Copy 2 to the new block."],
    ["freed ?? | new block 12??", "Free the block of 2 slots."],
    ["data 123?", "Store 3 in slot 2."],
    ["data 123?", "`array.push(3)` copied 2 values."],
  ]);
  expect(moments.at(-1)).toMatchObject({ size: 3, capacity: 4 });
});

it.each([
  ["array.remove(0);", "`array.remove(0)` moved 2 values, and returned 1.", "data 233?", 2],
  ["array.pop();", "`array.pop()` copied nothing, and returned 3.", "data 123?", 2],
  ["array.shrink();", "`array.shrink()` copied 3 values.", "data 123", 3],
  ["array.copy().dispose();", "`array.copy().dispose()` copied 3 values.", "data 123?", 3],
  ["array.dispose();", "`array.dispose()` copied nothing.", "freed ????", 0],
])("ends %s with what it did", async (line, caption, picture, size) => {
  const [last] = (await pressOn([1, 2, 3], line)).slice(-1);
  expect([last.caption, sketch(last), last.size]).toEqual([caption, picture, size]);
});

it("lets only whole numbers into the program, and names the field that is not one", () => {
  const fields = { value: " -07 ", index: "1", capacity: "" };
  expect(pressOf("insert", fields, "typescript")).toMatchObject({ line: "array.insert(1, -7);" });
  expect(pressOf("reserve", fields, "typescript")).toEqual({
    field: "capacity",
    error: "The capacity must be a whole number from 0 to 32.",
  });
  expect(pressOf("push", { ...fields, value: "1); free(array.data" }, "typescript")).toMatchObject({
    field: "value",
  });
});

/** What the reader sees of each press in turn, but for the line of code in its last caption. */
async function seen(language: LanguageName, operations: Operation[]): Promise<unknown[]> {
  const [first] = (await pressOn([1], "array.push(2);")).slice(-1);
  let history: History = { lines: openingLines(1, [1, 2]), last: first };
  const all = [];
  for (const operation of operations) {
    const press = pressOf(operation, { value: "7", index: "1", capacity: "9" }, language);
    if ("error" in press) throw new Error(press.error);
    const result = await runPress(run, language, history, press);
    if ("error" in result) all.push(result.error);
    if ("error" in result) continue;
    history = { lines: [...history.lines, press.line], last: result.moments.at(-1) ?? first };
    for (const moment of result.moments) {
      all.push([sketch(moment), moment.size, moment.capacity, moment.caption.replace(/`.*`/, "")]);
    }
  }
  return all;
}

it("shows every press alike in both languages", async () => {
  const operations: Operation[] = ["pop", "pop", "shrink", "push", "push", ...OPERATIONS];
  expect(await seen("cpp", operations)).toEqual(await seen("typescript", operations));
});

it("refuses a C++ press on too few values, or on a deleted array", async () => {
  const all = await seen("cpp", ["pop", "get", "dispose", "push"]);
  expect(all.filter((each) => typeof each === "string")).toEqual([
    expect.stringMatching(/out_of_range.*No index 1: the size is 1\.$/),
    expect.stringContaining("has been deleted"),
  ]);
});
