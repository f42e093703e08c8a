import type { LanguageName } from "../../../machine/request.ts";
import type { Position } from "../../../trace/state.ts";

export interface SourceFile {
  name: string;
  text: string;
  breakpoints?: number[];
}

export interface Chance {
  seed: number;
  now: number;
}

export interface Cell {
  /** Unique in its notebook, and kept as the cell moves. */
  id: string;
  /** A `code` cell is TypeScript, and goes on from those above. A `cpp` cell is a whole program. */
  kind: "code" | "cpp" | "note";
  /** TypeScript or Markdown. */
  text: string;
  /** A C++ cell's files, which take the place of its text. */
  sources?: SourceFile[];
  /** Lines typed into this cell's console, which `code` cells below replay. */
  input?: string[];
  /** The reader has ended a C++ cell's input. */
  inputEnds?: true;
  /** A C++ cell's own, from its latest Run. */
  chance?: Chance;
  /** The view chosen for stepping. Without one, the run decides. */
  view?: string;
  /** What followed `// %%` in the file that it came from. */
  title?: string;
  /** Lines of the text, from 1. */
  breakpoints?: number[];
}

export interface Notebook {
  title: string;
  /** Absent for TypeScript. */
  language?: "cpp";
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

export const STARTER: SourceFile = {
  name: "main.cpp",
  text: `#include <iostream>
using namespace std;

int main() {
  cout << "Hello!" << endl;
  return 0;
}
`,
};

export function newCppCell(sources = [STARTER]): Cell {
  return { ...newCell("cpp"), sources };
}

export function newCodeCell(language?: LanguageName): Cell {
  return language === "cpp" ? newCppCell() : newCell("code");
}

export function newChance(): Chance {
  return { seed: 1 + Math.floor(Math.random() * 0x7ffffffe), now: Date.now() };
}

export function newNotebook(title = UNTITLED, cells = [newCell("code")]): Notebook {
  const isCpp = cells.some(({ kind }) => kind === "cpp");
  return { title, cells, ...newChance(), ...(isCpp && { language: "cpp" as const }) };
}

export function emptyNotebook(language?: LanguageName): NotebookWithFiles {
  return { notebook: newNotebook(UNTITLED, [newCodeCell(language)]), files: {} };
}

/** Cells are numbered from 1, notes included. */
export function cellName(index: number): string {
  return `Cell ${index + 1}`;
}
