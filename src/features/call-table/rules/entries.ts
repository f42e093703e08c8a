import { DAYS, type CallRow } from "../records.ts";

const MAX_COUNT = 99_999;
export const MAX_CALLS = 10_000;

/** From the ranges that the United Kingdom keeps for fiction. */
export const EXAMPLE: CallRow[] = [
  ["07700 900123", "3 1 4 0 2 0 0"],
  ["07700 900456", "5 2 6 3 1 1 0"],
  ["020 7946 0958", "0 4 2 2 7 0 1"],
  ["0113 496 0721", "8 6 9 5 12 2 0"],
  ["0161 496 0304", "1 0 3 1 0 4 2"],
].map(([number, counts]) => ({ number, counts: counts.split(" ") }));

export interface BadEntry {
  /** Absent for the phone number. */
  day?: number;
  message: string;
}

export const noCalls = (): string[] => DAYS.map(() => "0");

/**
 * An entry as it looks. Text from a web page or a list of contacts brings other dashes and spaces,
 * and invisible marks.
 */
export function tidy(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** An empty box is 0. A spreadsheet may show 1200 as 1,200 or 1200.00. */
export function countOf(text: string): number {
  const digits = /^(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:(?<=\d)\.00?)?$/.exec(tidy(text))?.[1];
  return Number(digits?.replaceAll(",", ""));
}

/** What is wrong with a whole number as typed, as the end of a sentence about it. */
export function faultOf(text: string, most: number): string | undefined {
  const [typed, count] = [tidy(text), countOf(text)];
  if (count <= most) return undefined;
  if (count > most) return `${typed} is over ${most.toLocaleString("en")}`;
  return Number(typed) < 0 ? `${typed} is below 0` : `“${typed}” is not a whole number in digits`;
}

/** A bad count is `NaN`, which spoils just the totals that it is in. */
export function recordOf(rows: CallRow[]): number[][] {
  return rows.map(({ counts }) =>
    counts.map((text) => (faultOf(text, MAX_COUNT) ? NaN : countOf(text))),
  );
}

export function withCounts(rows: CallRow[], record: number[][]): CallRow[] {
  return rows.map(({ number }, row) => ({ number, counts: record[row].map(String) }));
}

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

export const digitsOf = (number: string): string => number.replace(/\D/g, "");

function numberFault(rows: CallRow[], row: number): string | undefined {
  const number = tidy(rows[row].number);
  if (!number) return "This row needs a phone number.";
  const stray = /[^\d\s().-]/u.exec(number.replace(/^\(?\+/, ""))?.[0];
  if (stray) {
    const named = /\p{C}/u.test(stray) ? "an invisible character" : `“${stray}”`;
    return `A phone number cannot hold ${named}. Use digits, spaces and dashes.`;
  }
  const digits = digitsOf(number);
  if (digits.length < 3 || digits.length > 15) {
    return `A phone number has 3 to 15 digits, and this has ${digits.length}.`;
  }
  const first = rows.findIndex((other) => digitsOf(other.number) === digits);
  return first < row ? `${number} is already in row ${first}.` : undefined;
}

export function badEntries(rows: CallRow[], row: number): BadEntry[] {
  const message = numberFault(rows, row);
  const counts = rows[row].counts.flatMap((text, day) => {
    const fault = faultOf(text, MAX_COUNT);
    return fault ? [{ day, message: `${DAYS[day]}: ${fault}.` }] : [];
  });
  return message ? [{ message }, ...counts] : counts;
}

/** Why the table cannot be handed to a function, if it cannot. */
export function whyUnusable(rows: CallRow[]): string | undefined {
  if (rows.length === 0) return "The table has no rows. Add a number first.";
  const at = recordOf(rows).flat().findIndex(Number.isNaN);
  if (at < 0) return undefined;
  const [row, day] = [Math.floor(at / DAYS.length), at % DAYS.length];
  return `First correct the count for ${DAYS[day]} in row ${row}.`;
}

/** Why a function's work cannot go back into a table of this many rows, if it cannot. */
export function whyUnfit(record: unknown, rows: number): string | undefined {
  if (!Array.isArray(record) || record.length !== rows) return "it changed the number of rows";
  for (const [row, counts] of (record as unknown[]).entries()) {
    if (!Array.isArray(counts) || counts.length !== DAYS.length) {
      return `\`record[${row}]\` no longer has seven counts`;
    }
    const day = counts.findIndex((n) => !Number.isInteger(n) || n < 0 || n > MAX_COUNT);
    if (day >= 0) return `it left \`${String(counts[day])}\` in \`record[${row}][${day}]\``;
  }
  return undefined;
}

export function randomWeek(rows: CallRow[], calls: number): CallRow[] {
  const record = rows.map(() => DAYS.map(() => 0));
  const below = (count: number): number => Math.floor(Math.random() * count);
  for (let call = 0; call < calls; call++) record[below(rows.length)][below(DAYS.length)]++;
  return withCounts(rows, record);
}
