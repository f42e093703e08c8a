import { counted, lettersOf } from "../letters.ts";
import { lengthOf } from "../../programs/choose-word.ts";
import type { WordFile } from "./read-words.ts";
import type { Column } from "./table.ts";
import { MAX_KEYS } from "./word-game.ts";

/** What a page needs to know of a list whose words stay in the worker. */
export interface ListSummary {
  count: number;
  /** The word lengths that occur, shortest first. */
  lengths: number[];
  /** See `WordGame.alphabet`. */
  alphabet: string;
  /** What was read and what was skipped, in sentences. */
  report: string;
}

function alphabetOf(words: string[]): string {
  const uses = new Map<string, number>();
  for (const word of words) {
    if (/^[a-z]+$/.test(word)) continue;
    for (const letter of lettersOf(word)) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  }
  if (uses.size === 0) return "";
  const others = [...uses].filter(([letter]) => !/^[a-z]$/.test(letter));
  const commonest = others.sort((a, b) => b[1] - a[1]).slice(0, MAX_KEYS);
  const hasLatin = words.some((word) => /[a-z]/.test(word));
  const keys = commonest.map(([letter]) => letter).sort(new Intl.Collator("en").compare);
  return (hasLatin ? "a" : "") + keys.join("");
}

function describeColumn({ number, heading }: Column): string {
  const name = heading ? `the column headed “${heading}”` : `column ${number}`;
  return `It is a table, so only ${name} was read.`;
}

export function describeWords({ words, skipped, examples, column }: WordFile): string {
  const read = `${counted(words.length, "word")}.${column ? ` ${describeColumn(column)}` : ""}`;
  if (skipped === 0) return read;
  const quoted = examples.map((example) => `“${example}”`).join(", ");
  return `${read} Skipped ${counted(skipped, "entry", "entries")}${skipped > examples.length ? ", such as" : ":"} ${quoted}.`;
}

export function summarise(file: WordFile): ListSummary {
  return {
    count: file.words.length,
    lengths: [...new Set(file.words.map(lengthOf))].sort((a, b) => a - b),
    alphabet: alphabetOf(file.words),
    report: describeWords(file),
  };
}
