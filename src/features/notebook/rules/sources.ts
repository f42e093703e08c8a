/** The files of a C++ cell, which together are one program. */
import { hasMain } from "../../../machine/cpp/compiler/source/outline.ts";
import { isCppHeader, isCppSource, type RunRequest } from "../../../machine/request.ts";
import { followEdit } from "./breakpoints.ts";
import type { Cell, Files, Notebook, SourceFile } from "./notebook.ts";

export const MAX_SOURCES = 40;
const MAX_NAME_LENGTH = 80;

export const isCppFile = (name: string): boolean => isCppSource(name) || isCppHeader(name);

/** Whether these can be a cell's files. */
export function isProgram(sources: SourceFile[]): boolean {
  const names = sources.map(({ name }) => name);
  const isDistinct = new Set(names).size === names.length;
  return isDistinct && names.length <= MAX_SOURCES && names.some(isCppSource);
}

export function requestFor(cell: Cell, notebook: Notebook, files: Files): RunRequest {
  const { sources = [], input = [], inputEnds, chance = notebook } = cell;
  const compiled = sources.filter(({ name }) => isCppSource(name));
  const main = compiled.find(({ text }) => hasMain(text)) ?? compiled[0];
  const others = sources.filter((source) => source !== main);
  return {
    source: main.text,
    file: main.name,
    modules: Object.fromEntries(others.map(({ name, text }) => [name, text])),
    files,
    input,
    inputEnds,
    seed: chance.seed,
    now: chance.now,
  };
}

/** Why a file cannot be given this name, if it cannot. `old` is its name so far. */
export function nameFault(sources: SourceFile[], name: string, old?: string): string | undefined {
  const others = sources.filter((source) => source.name !== old);
  if (!isCppFile(name) || name.startsWith("."))
    return "Give a name that ends in .cpp or .h, such as pet.h. A file of data is attached under Files.";
  if (/[\\/:*?"<>|]/.test(name)) return 'A name cannot hold any of \\ / : * ? " < > |';
  if (name.length > MAX_NAME_LENGTH)
    return `A name may have at most ${MAX_NAME_LENGTH} characters.`;
  // They could not lie in one folder on Windows or a Mac.
  const twin = others.find((source) => source.name.toLowerCase() === name.toLowerCase());
  if (twin) return `This program already has ${twin.name}.`;
  if (others.length >= MAX_SOURCES) return `A program may have at most ${MAX_SOURCES} files.`;
  return isProgram([...others, { name, text: "" }]) ? undefined : "A program needs a .cpp file.";
}

/** What was typed into the old program might answer the wrong questions, and is forgotten. */
export function withSources(cell: Cell, sources: SourceFile[]): Cell {
  return { ...cell, sources, input: undefined, inputEnds: undefined };
}

export function withText(sources: SourceFile[], name: string, text: string): SourceFile[] {
  return sources.map((old) => {
    if (old.name !== name) return old;
    const breakpoints = old.breakpoints && followEdit(old.breakpoints, old.text, text);
    return { name, text, breakpoints };
  });
}

/** A file takes the place of one with its name. */
export function withAdded(sources: SourceFile[], added: SourceFile[]): SourceFile[] {
  return [...new Map([...sources, ...added].map((source) => [source.name, source])).values()];
}

/** Each file with a `main` is a program of its own, and has all those that have none. */
export function programsIn(sources: SourceFile[]): SourceFile[][] {
  const mains = sources.filter(({ name, text }) => isCppSource(name) && hasMain(text));
  const rest = sources.filter((source) => !mains.includes(source));
  return mains.length > 0 ? mains.map((main) => [main, ...rest]) : [rest];
}
