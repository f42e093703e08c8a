import { isWord, normalise } from "../letters.ts";
import { entriesOf } from "./entries.ts";
import { readTable, type Column } from "./table.ts";

export interface WordFile {
  /** In file order, without repeats. */
  words: string[];
  /** Titles, header rows, and entries that hold something other than letters. */
  skipped: number;
  /** The first few things skipped. */
  examples: string[];
  /** Of a table: the one column that was read. */
  column?: Column;
}

const MARKUP = /^\s*<(!doctype|html|\?xml)/i;
const EXAMPLES = 3;
const EXAMPLE_LENGTH = 40;
const LINES_A_REPORT = 20_000;

/**
 * The words in a file's decoded text. `onProgress` hears the share that is done, from 0 to 1.
 * Throws if there are none, with a message that finishes the sentence "Cannot read NAME:".
 */
export function readWords(text: string, onProgress?: (share: number) => void): WordFile {
  if (MARKUP.test(text)) throw new Error("it is rich text: save it as plain text");
  const table = readTable(text);
  const lines = table?.cells ?? text.split("\n");
  const report = (pass: number, line: number): void => {
    if (line % LINES_A_REPORT === 0) onProgress?.((pass + line / lines.length) / 2);
  };

  let singles = 0;
  let longer = 0;
  const rows = lines.map((line, i) => {
    report(0, i);
    const row = entriesOf(line);
    if (typeof row === "string") singles++;
    else if (row.length > 0) longer++;
    return row;
  });

  const words = new Set<string>();
  const examples: string[] = [];
  let skipped = 0;
  const skip = (what: string): void => {
    if (skipped++ >= EXAMPLES) return;
    examples.push(what.length > EXAMPLE_LENGTH ? `${what.slice(0, EXAMPLE_LENGTH)}…` : what);
  };
  const take = (entry: string): void => {
    if (isWord(entry)) words.add(normalise(entry));
    else skip(entry);
  };
  table?.above.forEach(skip);
  rows.forEach((row, i) => {
    report(1, i);
    if (typeof row === "string") take(row);
    else if (!table && singles <= longer) row.forEach(take);
    else if (row.length > 0) skip(lines[i].trim());
  });

  if (words.size === 0) throw new Error("it holds no words");
  return { words: [...words], skipped, examples, column: table?.column };
}
