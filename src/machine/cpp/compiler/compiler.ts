import type { Problem } from "../../../trace/outcome.ts";

/** A program's files by path, the main one first. */
export type SourceFiles = Record<string, string>;

export interface Compilation {
  /** LLVM IR as text, for each source file. Empty if there are problems. */
  modules: string[];
  /** Of kind `syntax` or `unsupported`, the first in the source first. */
  problems: Problem[];
  warnings: Problem[];
}

export interface Compiler {
  /** Asking again costs nothing. */
  load(): Promise<unknown>;
  compile(files: SourceFiles): Promise<Compilation>;
}

/** In debug information, a program's own files lie in this folder, and the library's do not. */
export const PROGRAM_FOLDER = "/program/";
