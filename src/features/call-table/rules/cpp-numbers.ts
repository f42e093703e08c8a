/** Gives a C++ answer's own `phoneNumbers` the table's numbers, from which it may take its row labels. */
import type { CallRow } from "../records.ts";
import { digitsOf, tidy } from "./entries.ts";

const DECLARATION = /^((?:\w[\w:]*[ \t*]+)+)phoneNumbers\s*\[[^\]]*\](?=\s*[={])/m;
/** Any number of this many digits fits in an `int`. */
const INT_DIGITS = 9;

export interface WithNumbers {
  source: string;
  constants?: { phoneNumbers: (string | number)[] };
  /** Says so, if some digits had to go. */
  note?: string;
}

export function withNumbers(source: string, rows: CallRow[]): WithNumbers {
  const type = DECLARATION.exec(source)?.[1];
  if (!type) return { source };
  // The table may have more rows than the answer's array.
  const unsized = source.replace(DECLARATION, "$1phoneNumbers[]");
  if (/\b(string|char)\b/.test(type)) {
    return { source: unsized, constants: { phoneNumbers: rows.map(({ number }) => tidy(number)) } };
  }
  const numbers = rows.map(({ number }) => Number(digitsOf(number).slice(-15)));
  const fits = /long|64/.test(type) || numbers.every((number) => number < 2 ** 31);
  if (fits) return { source: unsized, constants: { phoneNumbers: numbers } };
  return {
    source: unsized,
    constants: { phoneNumbers: numbers.map((number) => number % 10 ** INT_DIGITS) },
    note: "These phone numbers are too large for an `int`, so `phoneNumbers` was given the last nine digits of each.",
  };
}
