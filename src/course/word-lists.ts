import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readWords } from "../games/words/read-words.ts";
import { decodeText } from "../library/decode-text.ts";
import { AuthoringError } from "./authoring-error.ts";
import { CONTENT, shownPath } from "./paths.ts";

export const WORD_FOLDER = join(CONTENT, "words");

/** The names of the bundled lists: every .txt file in content/words/. */
export function wordListNames(): string[] {
  return readdirSync(WORD_FOLDER)
    .filter((name) => name.endsWith(".txt"))
    .sort();
}

/** The words of a bundled list. `where` is the place that named it, for an error. */
export function loadWordList(name: string, where: string): string[] {
  const names = wordListNames();
  if (!names.includes(name)) {
    const fix = `Name one of ${names.join(", ")}, or add the file to content/words/.`;
    throw new AuthoringError(where, `There is no word list "${name}".`, fix);
  }
  const path = join(WORD_FOLDER, name);
  try {
    return readWords(decodeText(readFileSync(path))).words;
  } catch (error) {
    const problem = `This word list cannot be used, because ${(error as Error).message}.`;
    throw new AuthoringError(shownPath(path), problem, "Save it as plain text, one word a line.");
  }
}
