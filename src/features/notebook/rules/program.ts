import { languageOf, type RunRequest } from "../../../machine/request.ts";
import type { Position } from "../../../trace/state.ts";
import { countLines, withoutRepeatedImports } from "./imports.ts";
import { cellName, type Cell, type Files, type Notebook } from "./notebook.ts";
import { requestFor } from "./sources.ts";

export const PROGRAM_FILE = "notebook.ts";
/**
 * The semicolon stops a cell that opens with a bracket from continuing the one above, and gives a
 * cell with no statement somewhere for recording to start.
 */
const CELL_END = "\n;\n";

/** Where one cell lies in the program. */
export interface Part {
  name: string;
  source: string;
  firstLine: number;
}

export interface Program {
  request: RunRequest;
  /** In order, ending with the cell that is being run. C++ has none: it runs as its own files. */
  parts: Part[];
  /** How many lines of the input were typed into the cells above. */
  linesAbove: number;
}

/** The one program that runs the cell at `index`: the code above it unrecorded, then the cell. */
export function programFor(notebook: Notebook, files: Files, index: number): Program {
  const cell = notebook.cells[index];
  if (cell?.kind === "cpp")
    return { request: requestFor(cell, notebook, files), parts: [], linesAbove: 0 };
  const cells = notebook.cells
    .slice(0, index + 1)
    .flatMap((cell, at) => (cell.kind === "code" ? { ...cell, name: cellName(at) } : []));
  let nextLine = 1;
  const parts = cells.map(({ name, text }): Part => {
    const firstLine = nextLine;
    nextLine += countLines(text) + 1;
    return { name, source: text, firstLine };
  });
  const request: RunRequest = {
    source: joined(withoutRepeatedImports(cells.map(({ text }) => text))),
    file: PROGRAM_FILE,
    files,
    modules: modulesIn(files),
    input: cells.flatMap(({ input }) => input ?? []),
    seed: notebook.seed,
    now: notebook.now,
  };
  const start = parts.at(-1)?.firstLine ?? 1;
  if (start > 1) request.recordFrom = { line: start };
  return {
    request,
    parts,
    linesAbove: cells.slice(0, -1).flatMap(({ input }) => input ?? []).length,
  };
}

/** What the type checker is to see before a cell. It leaves out what the cell imports itself. */
export function sourceAbove(cells: Cell[], index: number): string {
  const above = cells.slice(0, index).flatMap(({ kind, text }) => (kind === "code" ? text : []));
  const [, ...texts] = withoutRepeatedImports([cells[index].text, ...above]);
  return joined(texts);
}

function joined(texts: string[]): string {
  return texts.map((text) => text + CELL_END).join("");
}

export function modulesIn(files: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => name.endsWith(".ts")));
}

/** Turns a line of the program into a line of a cell. Lines of imported files stay as they are. */
export function inCell<T extends Position>(parts: Part[], position: T): T {
  if (position.file !== PROGRAM_FILE) return position;
  const part = parts.findLast(({ firstLine }) => firstLine <= position.line) ?? parts[0];
  if (!part) return position;
  const line = Math.min(position.line - part.firstLine + 1, countLines(part.source));
  return { ...position, file: part.name, line };
}

export function usesChance(source: string): boolean {
  return /random|shuffle|\bDate\b/i.test(source);
}

/** Whether two programs must give the same run. Output is stale once this is false. */
export function isSameRun({ request: a }: Program, { request: b }: Program): boolean {
  const texts = [a.source, ...Object.values(a.modules ?? {})];
  const ignoresChance = (): boolean => languageOf(a) === "typescript" && !texts.some(usesChance);
  return (
    a.source === b.source &&
    a.file === b.file &&
    a.inputEnds === b.inputEnds &&
    isSameFiles(a.modules ?? {}, b.modules ?? {}) &&
    JSON.stringify(a.input) === JSON.stringify(b.input) &&
    isSameFiles(a.files ?? {}, b.files ?? {}) &&
    ((a.seed === b.seed && a.now === b.now) || ignoresChance())
  );
}

function isSameFiles(a: Files, b: Files): boolean {
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name]);
}
