import type { Position } from "../../../trace/state.ts";

export interface Cell {
  /** Unique in its notebook, and kept as the cell moves. */
  id: string;
  kind: "code" | "note";
  /** TypeScript or Markdown. */
  text: string;
  /** Lines typed into this cell's console, which the cells below replay. */
  input?: string[];
  /** The view chosen for stepping. Without one, the run decides. */
  view?: string;
  /** What followed `// %%` in the file that it came from. */
  title?: string;
  /** Lines of the text, from 1. */
  breakpoints?: number[];
}

export interface Notebook {
  title: string;
  cells: Cell[];
  /** One seed and one clock for all cells, so that each sees what those above it printed. */
  seed: number;
  now: number;
  /** Those in files that the cells import. */
  fileBreakpoints?: Position[];
}

/** Attached text files by name. Programs read them, and may import those that end in `.ts`. */
export type Files = Record<string, string>;

export interface NotebookWithFiles {
  notebook: Notebook;
  files: Files;
}

export const MAX_CELLS = 500;
export const UNTITLED = "Untitled notebook";

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("").slice(-12);
}

export function newCell(kind: Cell["kind"], text = ""): Cell {
  return { id: newId(), kind, text };
}

export function newChance(): Pick<Notebook, "seed" | "now"> {
  return { seed: 1 + Math.floor(Math.random() * 0x7ffffffe), now: Date.now() };
}

export function newNotebook(title = UNTITLED, cells = [newCell("code")]): Notebook {
  return { title, cells, ...newChance() };
}

/** Cells are numbered from 1, notes included. */
export function cellName(index: number): string {
  return `Cell ${index + 1}`;
}
