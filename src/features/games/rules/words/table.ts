/** Finds the column of words in a table such as `word,meaning`, whether exported or typed. */
import { isWord } from "../letters.ts";
import { entriesOf } from "./entries.ts";

export interface Column {
  /** Counted from 1. */
  number: number;
  heading?: string;
}

export interface Table {
  column: Column;
  /** What stands above the heading, such as a title. */
  above: string[];
  /** The column's cells, below its heading. */
  cells: string[];
}

/** Patterns for what parts two cells. The last two are how a glossary is typed by hand. */
const DIVIDERS = ["\\t", ";", ",", "\\|", " [-–—=] ", " {2,}"];
/** The first rows settle what kind of file it is. */
const SAMPLE_CHARACTERS = 20_000;
const TITLE_ROWS = 10;
const WORD_HEADING = /^(words?|headwords?|terms?|names?|entry|vocab(ulary)?|spellings?|lemma)$/i;
const OTHER_HEADING = /^(meaning|definition|translation|description|clue|hint|example|note)s?$/i;

/** A quoted cell may hold dividers and line ends. A quote that is never closed is ordinary text. */
function* rowsOf(text: string, divider: string): Generator<string[]> {
  const end = `${divider}|\\n|$`;
  const quoted = ` ?"((?:[^"]|""){0,5000})" ?`;
  const cells = new RegExp(`(?:${quoted}|([^\\n]*?))(${end})`, "gy");
  // Excel may name its divider in a first line. A heading can begin with `#`, the rank's column.
  const content = text.replace(/^sep=.\n/, "").replace(/^[ \t]*#(?![,;\t]).*/gm, "");
  let row: string[] = [];
  for (const [, inQuotes, plain, after] of content.matchAll(cells)) {
    row.push((inQuotes ?? plain).trim());
    if (after !== "\n" && after !== "") continue;
    if (row.some(Boolean)) yield row;
    row = [];
  }
}

const isPhrase = (cell = ""): boolean => [entriesOf(cell)].flat().length > 1;

function isOneWord(cell = ""): boolean {
  const entry = entriesOf(cell);
  return typeof entry === "string" && isWord(entry);
}

function most<T>(items: T[], test: (item: T) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}

const isFull = (row: string[]): boolean => row.filter(Boolean).length > 1;
const has = (row: string[], heading: RegExp): boolean => row.some((cell) => heading.test(cell));

/** Such as `word,meaning`. A long row of words may hold both of those by chance. */
function isPlainHeading(row: string[] = []): boolean {
  return row.filter(Boolean).length <= 5 && has(row, WORD_HEADING) && has(row, OTHER_HEADING);
}

/** The index of the row that names the columns, or -1. */
function headingRow(rows: string[][]): number {
  const plain = rows.slice(0, TITLE_ROWS + 1).findIndex(isPlainHeading);
  if (plain >= 0) return plain;
  const [first, ...others] = rows.filter(isFull);
  const standsOut =
    others.length > 1 && !first.some(isPhrase) && others.every((row) => row.some(isPhrase));
  const isHeading = standsOut || has(first, WORD_HEADING) || has(first, OTHER_HEADING);
  return isHeading ? rows.indexOf(first) : -1;
}

/** Where the words are, if these rows are a table with text in its other columns. */
function layoutOf(rows: string[][]): { index: number; heading: number; words: number } | undefined {
  const full = rows.filter(isFull);
  if (full.length < 2 || 2 * full.length < rows.length) return undefined;
  const heading = headingRow(rows);
  const body = rows.slice(heading + 1).filter(isFull);
  const indexes = [...Array(Math.max(...full.map((row) => row.length))).keys()];
  const ofWords = indexes.filter((at) => most(body, (row) => isOneWord(row[at])));
  const index = ofWords.find((at) => WORD_HEADING.test(rows[heading]?.[at] ?? "")) ?? ofWords.at(0);
  if (index === undefined) return undefined;

  // Without a heading to say otherwise, columns of single words are all part of the list.
  const holdsPhrases = indexes.some((at) => most(body, (row) => isPhrase(row[at])));
  const isSingledOut = ofWords.length > 1 && /^word$/i.test(rows[heading]?.[index] ?? "");
  if (!holdsPhrases && !isSingledOut && !isPlainHeading(rows[heading])) return undefined;
  return { index, heading, words: body.filter((row) => isOneWord(row[index])).length };
}

export function readTable(text: string): Table | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const [best] = DIVIDERS.flatMap((divider) => {
    const layout = layoutOf([...rowsOf(sample, divider)]);
    return layout ? { divider, ...layout } : [];
  }).sort((a, b) => b.words - a.words);
  if (!best) return undefined;

  const table: Table = { column: { number: best.index + 1 }, above: [], cells: [] };
  let at = 0;
  for (const row of rowsOf(text, best.divider)) {
    if (at < best.heading) table.above.push(row.join(" ").trim());
    else if (at === best.heading) table.column.heading = row[best.index] || undefined;
    else table.cells.push(row[best.index] ?? row.join(" "));
    at++;
  }
  return table;
}
