import { isWord, normalise } from "../letters.ts";

export interface WordFile {
  /** In file order, without repeats. */
  words: string[];
  /** Titles, header rows, and entries that hold something other than letters. */
  skipped: number;
  /** The first few things skipped. */
  examples: string[];
}

const SEPARATORS = /[\p{White_Space},;]+/u;
const QUOTES = /^["'‘’‚“”„«»‹›]{1,4}|["'‘’‚“”„«»‹›]{1,4}$/g;
/** Counts, ranks and frequencies: 12, 3., 4), 0.5, 1e-6, 12%. */
const NUMBER = /^[-+(]?\.?\p{Nd}[\p{Nd}.]*(e[-+]?\d+)?[%):]?$/iu;
const MARKUP = /^\s*<(!doctype|html|\?xml)/i;
const EXAMPLES = 3;
const EXAMPLE_LENGTH = 40;
const LINES_A_REPORT = 20_000;

/** A line of one entry, the usual kind, gives a bare string: there can be millions of them. */
function entriesOf(line: string): string | string[] {
  if (isWord(line)) return line;
  if (line.trimStart().startsWith("#")) return [];
  const entries = line
    .split(SEPARATORS)
    .map((entry) => entry.replace(QUOTES, ""))
    .filter((entry) => entry !== "" && !NUMBER.test(entry));
  return entries.length === 1 ? entries[0] : entries;
}

/**
 * The words in a file's decoded text. `onProgress` hears the share that is done, from 0 to 1.
 * Throws if there are none, with a message that finishes the sentence "Cannot read NAME:".
 */
export function readWords(text: string, onProgress?: (share: number) => void): WordFile {
  if (MARKUP.test(text)) throw new Error("it is rich text: save it as plain text");
  const lines = text.split("\n");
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
  rows.forEach((row, i) => {
    report(1, i);
    if (typeof row === "string") take(row);
    else if (singles <= longer) row.forEach(take);
    else if (row.length > 0) skip(lines[i].trim());
  });

  if (words.size === 0) throw new Error("it holds no words");
  return { words: [...words], skipped, examples };
}
