import { readFileSync } from "node:fs";
import { decodeText } from "../library/decode-text.ts";
import { AuthoringError } from "./authoring-error.ts";
import { shownPath } from "./paths.ts";

/** The text of an author's file, in whichever encoding their editor saved it, with `\n` line ends. */
export function readContent(path: string): string {
  const bytes = readFileSync(path);
  try {
    return decodeText(bytes);
  } catch (error) {
    const problem = `This file cannot be read: ${(error as Error).message}.`;
    throw new AuthoringError(shownPath(path), problem, "Save it as plain text, in UTF-8.");
  }
}

/** A lesson or a task as its YAML and the rest. The YAML keeps its line numbers. */
export function splitFrontmatter(text: string): { head: string; body: string } {
  const [, above, head, body] =
    /^(\s*)---[ \t]*(\n[^]*?)\n---[ \t]*(?:\n|$)([^]*)/.exec(text) ?? [];
  return head === undefined ? { head: "", body: text } : { head: above + head, body };
}
