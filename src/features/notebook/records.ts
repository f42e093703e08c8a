import {
  MAX_CELLS,
  type Cell,
  type Files,
  type Notebook,
  type Chance,
  type SourceFile,
} from "./rules/notebook.ts";
import { isProgram } from "./rules/sources.ts";
import type { Position } from "../../trace/state.ts";
import { isObject, isTextList, type RecordKind } from "../../storage/record.ts";

const isLine = (value: unknown): value is number => Number.isInteger(value) && Number(value) > 0;

const isPosition = (value: unknown): value is Position =>
  isObject(value) && typeof value.file === "string" && isLine(value.line);

function isAbsentOrList<T>(
  value: unknown,
  is: (item: unknown) => item is T,
): value is T[] | undefined {
  return value === undefined || (Array.isArray(value) && value.every(is));
}

const isChance = (value: unknown): value is Chance =>
  isObject(value) && Number.isFinite(value.seed) && Number.isFinite(value.now);

const isSourceFile = (value: unknown): value is SourceFile =>
  isObject(value) &&
  isTextList([value.name, value.text]) &&
  isAbsentOrList(value.breakpoints, isLine);

/** The fields that only a C++ cell has. */
function readCppFields(data: Record<string, unknown>): Partial<Cell> | undefined {
  const { sources, inputEnds, chance } = data;
  if (!isAbsentOrList(sources, isSourceFile) || !sources || !isProgram(sources)) return undefined;
  if (chance !== undefined && !isChance(chance)) return undefined;
  return { sources, ...(inputEnds === true && { inputEnds }), ...(chance && { chance }) };
}

function readCell(data: unknown): Cell | undefined {
  if (!isObject(data)) return undefined;
  const { id, kind, text, input, view, title, breakpoints } = data;
  if (typeof id !== "string" || typeof text !== "string") return undefined;
  if (kind !== "code" && kind !== "cpp" && kind !== "note") return undefined;
  const cppFields = kind === "cpp" ? readCppFields(data) : {};
  if (!cppFields) return undefined;
  if (input !== undefined && !isTextList(input)) return undefined;
  if (view !== undefined && typeof view !== "string") return undefined;
  if (title !== undefined && typeof title !== "string") return undefined;
  if (!isAbsentOrList(breakpoints, isLine)) return undefined;
  return {
    id,
    kind,
    text,
    ...cppFields,
    ...(input && { input }),
    ...(view && { view }),
    ...(title && { title }),
    ...(breakpoints && { breakpoints }),
  };
}

export function readNotebook(data: unknown): Notebook | undefined {
  if (!isObject(data) || !Array.isArray(data.cells)) return undefined;
  const { title, language, seed, now, fileBreakpoints } = data;
  if (language !== undefined && language !== "cpp") return undefined;
  if (typeof title !== "string" || typeof seed !== "number" || typeof now !== "number") {
    return undefined;
  }
  if (!isAbsentOrList(fileBreakpoints, isPosition)) return undefined;
  const cells = data.cells.flatMap((cell) => readCell(cell) ?? []);
  const sound = new Set(cells.map(({ id }) => id)).size === data.cells.length;
  if (!sound || cells.length > MAX_CELLS) return undefined;
  if (cells.some(({ kind }) => kind === (language ? "code" : "cpp"))) return undefined;
  return {
    title,
    cells,
    seed,
    now,
    ...(language && { language }),
    ...(fileBreakpoints && { fileBreakpoints }),
  };
}

export function readFiles(data: unknown): Files | undefined {
  return isObject(data) && isTextList(Object.values(data)) ? (data as Files) : undefined;
}

/** Version 1 is version 2 without C++. */
export const notebooks: RecordKind<Notebook> = { name: "notebook", version: 2, read: readNotebook };

/** Under the notebook's id but apart from it: a file too big to save must not cost the code. */
export const notebookFiles: RecordKind<Files> = {
  name: "notebook-files",
  version: 1,
  read: readFiles,
};
