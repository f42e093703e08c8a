import { expect, it } from "vitest";
import { momentsOf, type Moment } from "../../../src/features/dynamic-array/rules/moments.ts";
import {
  lineFor,
  openingLines,
  programFor,
} from "../../../src/features/dynamic-array/rules/presses.ts";
import { run } from "../../../src/machine/run.ts";

async function pressOn(values: number[], line: string): Promise<Moment[]> {
  const request = programFor([...openingLines(1, values), line]);
  const { trace, outcome } = await run(request);
  expect(outcome.problems).toEqual([]);
  return momentsOf(trace, request.recordFrom.line);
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
  expect(lineFor("insert", fields)).toEqual({ line: "array.insert(1, -7);" });
  expect(lineFor("reserve", fields)).toEqual({
    field: "capacity",
    error: "The capacity must be a whole number from 0 to 32.",
  });
  expect(lineFor("push", { ...fields, value: "1); free(array.data" })).toMatchObject({
    field: "value",
  });
});
