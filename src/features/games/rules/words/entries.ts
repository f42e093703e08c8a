import { isWord } from "../letters.ts";

const SEPARATORS = /[\p{White_Space},;]+/u;
const QUOTES = /^["'‘’‚“”„«»‹›]{1,4}|["'‘’‚“”„«»‹›]{1,4}$/g;
/** Counts, ranks and frequencies: 12, 3., 4), 0.5, 1e-6, 12%. */
const NUMBER = /^[-+(]?\.?\p{Nd}[\p{Nd}.]*(e[-+]?\d+)?[%):]?$/iu;

/**
 * What a line or a cell holds, without quotes and numbers. One entry, the usual kind, comes as a
 * bare string: there can be millions of them.
 */
export function entriesOf(text: string): string | string[] {
  if (isWord(text)) return text;
  if (text.trimStart().startsWith("#")) return [];
  const entries = text
    .split(SEPARATORS)
    .map((entry) => entry.replace(QUOTES, ""))
    .filter((entry) => entry !== "" && !NUMBER.test(entry));
  return entries.length === 1 ? entries[0] : entries;
}
