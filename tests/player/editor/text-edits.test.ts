import { expect, test } from "vitest";
import {
  indent,
  newLine,
  offsetOf,
  typed,
  type Selected,
  type TextEdit,
} from "../../../src/player/editor/text-edits.ts";

/** A bar marks the caret, and two of them a selection. */
function after(marked: string, edit: (selected: Selected) => TextEdit): string {
  const value = marked.replaceAll("|", "");
  const selectionStart = marked.indexOf("|");
  const selectionEnd = Math.max(selectionStart, marked.lastIndexOf("|") - 1);
  const { from, to, text, select } = edit({ value, selectionStart, selectionEnd });
  const [start, end] = select ?? [from + text.length, from + text.length];
  const result = value.slice(0, from) + text + value.slice(to);
  const inside = start === end ? "" : `${result.slice(start, end)}|`;
  return `${result.slice(0, start)}|${inside}${result.slice(end)}`;
}

test("Enter keeps the indentation and opens a block", () => {
  expect(after("  a;|", newLine)).toBe("  a;\n  |");
  expect(after("  if (a) { |", newLine)).toBe("  if (a) { \n    |");
  expect(after("f() {|}", newLine)).toBe("f() {\n  |\n}");
  expect(after("|\n  a", newLine)).toBe("\n|\n  a");
});

test("a closing brace goes back only at the start of a line", () => {
  expect(after("{\n    |", (at) => typed(at, "}"))).toBe("{\n  }|");
  expect(after("{ a  |", (at) => typed(at, "}"))).toBe("{ a  }|");
});

test("Tab moves whole lines and never replaces a selection", () => {
  expect(after("a|", (at) => indent(at, 1))).toBe("a  |");
  expect(after("a|b\nc\n|d", (at) => indent(at, 1))).toBe("|  ab\n  c|\nd");
  expect(after("    a|b", (at) => indent(at, -1))).toBe("  a|b");
});

test("a caret beyond the text stops at its end", () => {
  expect(offsetOf("ab\ncd", { line: 2, column: 2 })).toBe(4);
  expect(offsetOf("ab\ncd", { line: 9, column: 99 })).toBe(5);
});
