import type { Problem } from "../../../trace/outcome.ts";

/** A reason why a program cannot start. */
export class CompileError extends Error {
  readonly problem: Problem;

  constructor(file: string, line: number, message: string) {
    super(message);
    this.problem = { kind: "syntax", file, line, message };
  }
}

export const nestedTooDeeply = (file: string): CompileError =>
  new CompileError(file, 1, "This program is nested too deeply to read. Split it up.");
