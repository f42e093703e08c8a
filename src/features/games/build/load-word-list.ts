import { readFileSync } from "node:fs";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { contentPath, shownPath } from "../../../course/paths.ts";
import { requireList } from "../../../course/word-lists.ts";
import { decodeText } from "../../../library/decode-text.ts";
import { readWords } from "../rules/words/read-words.ts";

/** The words of a bundled list. `where` is the place that named it, for an error. */
export function loadWordList(name: string, where: string): string[] {
  requireList(name, where);
  const path = contentPath(`words/${name}`);
  try {
    return readWords(decodeText(readFileSync(path))).words;
  } catch (error) {
    const problem = `This word list cannot be used, because ${(error as Error).message}.`;
    throw new AuthoringError(shownPath(path), problem, "Save it as plain text, one word a line.");
  }
}
