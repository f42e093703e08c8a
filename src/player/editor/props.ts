import type { Language } from "../code/language.ts";
import type { Underline } from "./underlines.ts";

/** Both count from 1. */
export interface Caret {
  line: number;
  column: number;
}

export interface EditorProps {
  /** A change from outside, such as a reset, can be undone like any other in Monaco. */
  value: string;
  onChange: (text: string) => void;
  /** Fixed for the editor's life: give it a `key` to change this. Default: "ts". */
  language?: Language;
  /** The accessible name. */
  label: string;
  /** Ctrl+Enter or Cmd+Enter. */
  onRun?: () => void;
  /** Shift+Enter. */
  onRunAndAdvance?: () => void;
  /** Offered when the text of a TypeScript editor looks like C++, in place of the playground. */
  onMoveToCpp?: () => void;
  /** Marks a line. Showing the message in full is the caller's job. */
  problem?: { line: number; message: string };
  /** From `underlinesIn`. */
  underlines?: Underline[];
  /** The text of files beside this one, by path, for their types. */
  modules?: Record<string, string>;
  /** Source that counts as standing before `value` in completion and type checks. */
  above?: string;
  /** Takes the focus there, and again whenever the object's identity changes. */
  focusAt?: Caret;
  minLines?: number;
  /** Fills a parent of fixed height. Otherwise the editor grows with its text. */
  fill?: boolean;
  breakpoints?: number[];
  /** A click on a line's number, or F9. */
  onToggleBreakpoint?: (line: number) => void;
  /** HTML made at build time, used for as long as `value` is `source`. */
  highlighted?: { source: string; lines: string[] };
  /** Leaves Monaco unloaded until the reader clicks or types in the code. */
  dormant?: boolean;
}

export interface TypeWarning extends Caret {
  message: string;
}

/** What the editor asks of whichever is in place, the textarea or Monaco. */
export interface Surface {
  focusAt(caret: Caret): void;
  caretLine(): number;
}
