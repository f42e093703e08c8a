import { readFileSync } from "node:fs";
import type { ParseArgsOptionsConfig } from "node:util";
import { IS_INSTALLED } from "../course/paths.ts";

/** How the user runs this command. */
export const CALL = IS_INSTALLED ? "npx stepbook" : "npm run -s stepbook --";

/** 0: success. 1: a program or a submission has a problem. */
export type ExitCode = 0 | 1;

export type Options = Record<string, string | boolean | (string | boolean)[] | undefined>;

export interface Command {
  /** What follows the command's name, such as `FILE... [--json]`. */
  usage: string;
  summary: string;
  /** Lines of help on its options. */
  details?: string;
  options?: ParseArgsOptionsConfig;
  /** Its arguments reach `run` as they were typed, options included. */
  takesAnyOption?: boolean;
  run(positionals: string[], options: Options): Promise<ExitCode>;
}

/** A wrong call, which ends with exit code 2. */
export class UsageError extends Error {}

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

export function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${path}: ${REASONS[code] ?? message}.`);
  }
}

/** A lesson's id, from that or from the path of its folder, as a shell completes it. */
export function lessonIdOf(argument: string): string {
  return argument.replaceAll("\\", "/").replace(/^(\.\/)?content\/(?=.+\/.)|\/$/g, "");
}
