import type { Caret } from "./props.ts";

/** Replaces `from` up to `to` with `text`, then selects `select`, or else the end of the text. */
export interface TextEdit {
  from: number;
  to: number;
  text: string;
  select?: [number, number];
}

export interface Selected {
  value: string;
  selectionStart: number;
  selectionEnd: number;
}

const INDENT = "  ";
const CLOSERS: Record<string, string> = { "{": "}", "[": "]", "(": ")" };

function lineStart(value: string, offset: number): number {
  return value.slice(0, offset).lastIndexOf("\n") + 1;
}

export function offsetOf(value: string, { line, column }: Caret): number {
  const lines = value.split("\n").slice(0, Math.max(line, 1));
  const last = lines.pop() ?? "";
  const before = lines.reduce((sum, text) => sum + text.length + 1, 0);
  return before + Math.min(column - 1, last.length);
}

/** Enter: keeps the indentation, and goes one deeper after an opening bracket. */
export function newLine({ value, selectionStart: from, selectionEnd: to }: Selected): TextEdit {
  const before = value.slice(lineStart(value, from), from);
  const outer = "\n" + before.slice(0, before.length - before.trimStart().length);
  const closer = CLOSERS[before.trimEnd().slice(-1)];
  if (!closer) return { from, to, text: outer };
  const inner = outer + INDENT;
  if (value[to] !== closer) return { from, to, text: inner };
  return { from, to, text: inner + outer, select: [from + inner.length, from + inner.length] };
}

/** Types `text`. A closing brace that begins its line goes one level back. */
export function typed(selected: Selected, text: string): TextEdit {
  const { value, selectionStart: from, selectionEnd: to } = selected;
  const backs = text === "}" && /^ {2,}$/.test(value.slice(lineStart(value, from), from));
  return { from: backs ? from - INDENT.length : from, to, text };
}

/** Tab and Shift+Tab. */
export function indent(selected: Selected, direction: 1 | -1): TextEdit {
  const { value, selectionStart: start, selectionEnd: end } = selected;
  if (direction === 1 && start === end) return typed(selected, INDENT);
  const from = lineStart(value, start);
  const lineEnd = (value + "\n").indexOf("\n", Math.max(start, end - 1));
  const old = value.slice(from, lineEnd);
  const text =
    direction === 1 ? old.replace(/^(?=.)/gm, INDENT) : old.replace(/^( {1,2}|\t)/gm, "");
  const caret = Math.max(from, start + text.length - old.length);
  return {
    from,
    to: lineEnd,
    text,
    select: start === end ? [caret, caret] : [from, from + text.length],
  };
}

export function applyEdit(area: HTMLTextAreaElement, { from, to, text, select }: TextEdit): void {
  area.focus();
  if (area.value.slice(from, to) === text) return;
  area.setSelectionRange(from, to);
  // Deprecated, but nothing else edits a textarea and keeps its undo history.
  if (!document.execCommand("insertText", false, text)) {
    area.setRangeText(text, from, to, "end");
    area.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (select) area.setSelectionRange(...select);
}
