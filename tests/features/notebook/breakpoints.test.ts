import { expect, test } from "vitest";
import {
  breakpointsIn,
  followEdit,
  toggleBreakpoint,
} from "../../../src/features/notebook/rules/breakpoints.ts";
import { moveCell, setText } from "../../../src/features/notebook/rules/edits.ts";
import { newCell, newNotebook } from "../../../src/features/notebook/rules/notebook.ts";
import { readNotebook } from "../../../src/features/notebook/records.ts";

test.each([
  ["a line is added above", "x\na\nb()\nc", [3]],
  ["Enter is pressed at its start", "a\n\nb()\nc", [3]],
  ["Enter is pressed at its end", "a\nb()\n\nc", [2]],
  ["it is split", "a\nb(\n)\nc", [2]],
  ["it is changed", "a\nb(1)\nc", [2]],
  ["it is wrapped and indented", "a\n{\n  b()\n}\nc", [3]],
  ["it is moved up", "b()\na\nc", [1]],
  ["it is moved down", "a\nc\nb()", [3]],
  ["the line above is deleted", "b()\nc", [1]],
  ["it is deleted", "a\nc", []],
])("a breakpoint follows its line when %s", (_, after, lines) => {
  expect(followEdit([2], "a\nb()\nc", after)).toEqual(lines);
});

test("breakpoints stay with their cells, in a run of older code too, and are saved", () => {
  let notebook = newNotebook("", [newCell("code", "a\nb"), newCell("code", "c")]);
  const ran = notebook.cells;
  const toggle = (file: string, line: number): void =>
    void (notebook = { ...notebook, ...toggleBreakpoint(notebook, ran, { file, line }) });
  toggle("Cell 1", 2);
  toggle("helper.ts", 7);
  notebook.cells = moveCell(setText(notebook.cells, ran[0].id, "x\na\nb"), ran[0].id, 1);
  const inFile = { file: "helper.ts", line: 7 };
  expect(breakpointsIn(notebook, notebook.cells)).toEqual([{ file: "Cell 2", line: 3 }, inFile]);
  expect(breakpointsIn(notebook, ran)).toEqual([{ file: "Cell 1", line: 2 }, inFile]);
  expect(readNotebook(JSON.parse(JSON.stringify(notebook)))).toEqual(notebook);

  toggle("Cell 1", 2);
  toggle("helper.ts", 7);
  expect(breakpointsIn(notebook, ran)).toEqual([]);
  expect(readNotebook({ ...notebook, cells: [{ ...ran[0], breakpoints: [0.5] }] })).toBeUndefined();
});
