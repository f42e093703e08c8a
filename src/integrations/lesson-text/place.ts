import { fileURLToPath } from "node:url";
import { AuthoringError } from "../../course/authoring-error.ts";
import { maskCode } from "../../course/mask-code.ts";
import { shownPath } from "../../course/paths.ts";

/** The lesson that is being compiled, as a Markdown plugin is told of it. */
export interface Source {
  source: string;
  fileURL: URL;
}

export function mistakeAt(
  path: string,
  text: string,
  line: number,
  problem: string,
  fix: string,
): Error {
  const shown = text.split("\n")[line - 1]?.trim() ?? "";
  return new AuthoringError(shownPath(path), `Line ${line}: ${problem}\n  ${shown}`, fix);
}

/** A plugin is given no positions, so the line is found from what is `written` there. */
export function mistakeIn(
  { source, fileURL }: Source,
  written: string,
  problem: string,
  fix: string,
): Error {
  const at = maskCode(source).indexOf(written.split("\n")[0]);
  const line = source.slice(0, Math.max(at, 0)).split("\n").length;
  return mistakeAt(fileURLToPath(fileURL), source, line, problem, fix);
}
