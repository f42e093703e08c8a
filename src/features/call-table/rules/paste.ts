/** Rows and blocks from a spreadsheet, a CSV file or a printed table, put into the call table. */
import { DAYS, MAX_ROWS, type CallRow } from "../records.ts";
import { countOf, digitsOf, noCalls, sum, tidy } from "./entries.ts";

/** A box of the table. One with no day is a phone number. */
export interface Box {
  row: number;
  day?: number;
}

/** Without `rows` the paste was refused, and the message says why. */
export interface Pasted {
  message: string;
  rows?: CallRow[];
}

/** Where a pasted column goes: to a day, to the phone number, or nowhere. */
type Column = number | "number" | undefined;

const MAX_LENGTH = 20_000;
const TOTAL = /^(grand )?(total|sum|all\b)/i;
const WEEK: Column[] = [...DAYS.keys()];

const dayOf = (heading: string): number | undefined => {
  const word = /^\p{L}{2,}/u.exec(heading)?.[0].toLowerCase();
  const day = DAYS.findIndex((name) => word && name.toLowerCase().startsWith(word));
  return day < 0 ? undefined : day;
};
const isHeading = (cells: string[]): boolean =>
  cells.filter((cell) => dayOf(cell) !== undefined).length > 1 ||
  (!cells.some((cell) => /^[^\p{L}]*\d[^\p{L}]*$/u.test(cell)) && !TOTAL.test(cells[0]));
const endsInTotal = (counts: string[]): boolean =>
  counts.length === DAYS.length + 1 && sum(counts.slice(0, -1).map(countOf)) === countOf(counts[7]);

/** A field in quotes may hold the separator or a line break. */
function splitFields(text: string, separator: string): string[][] {
  const field = RegExp(`(?: *"((?:[^"]|"")*)" *|([^\\n${separator}]*))([\\n${separator}]|$)`, "g");
  const lines: string[][] = [[]];
  for (const [whole, quoted, plain, end] of `${text}\n`.matchAll(field)) {
    if (whole) lines.at(-1)?.push(tidy(quoted ?? plain));
    if (end === "\n") lines.push([]);
  }
  return lines;
}

/** Spaces also stand inside a phone number. Undefined if it is unclear where that ends. */
function splitAtSpaces(line: string): string[] | undefined {
  const words = tidy(line).split(" ");
  if (/^\p{L}/u.test(words[0])) {
    const first = words.findIndex((word) => dayOf(word) !== undefined);
    if (first < 0) return [words.join(" ")];
    return first > 0 ? [words.slice(0, first).join(" "), ...words.slice(first)] : words;
  }
  const hasTotal = endsInTotal(words.slice(-DAYS.length - 1));
  const end = words.length - DAYS.length - Number(hasTotal);
  const counts = words.slice(Math.max(end, 0));
  const isCount = (word: string): boolean => /^[1-9]?\d$/.test(word);
  const areCounts = counts.slice(0, DAYS.length).every(isCount);
  if (areCounts && end === 0) return counts;
  if (areCounts && end > 0 && !isCount(words[end - 1])) {
    return [words.slice(0, end).join(" "), ...counts];
  }
  const singles = words.filter((word) => /^\d$/.test(word));
  return words.length < DAYS.length && singles.length < 3 ? [words.join(" ")] : undefined;
}

function splitText(text: string, box: Box): (string[] | undefined)[] {
  // In a count, a comma or a space may only be grouping thousands.
  const isCounts = box.day !== undefined;
  const bare = isCounts ? text.replace(/^\d\d?[, ]\d{3}$/gm, "") : text;
  const separator = ["\t", ";", "|", ","].find((each) => bare.includes(each));
  if (separator) return splitFields(text, separator);
  return text.split("\n").map((line) => {
    if (!isCounts || !bare.includes(" ")) return isCounts ? [tidy(line)] : splitAtSpaces(line);
    return splitAtSpaces(line)?.length === DAYS.length + 1
      ? splitAtSpaces(line)
      : tidy(line).split(" ");
  });
}

/** Days go by their names. The phone number is the last other column before them, if any. */
function columnsUnder(heading: string[], width: number): Column[] | undefined {
  // A heading may begin at the first day.
  const names = [...Array<string>(Math.max(0, width - heading.length)).fill(""), ...heading];
  const days: Column[] = names.map(dayOf);
  const first = days.findIndex((day) => day !== undefined);
  if (first < 0) return undefined;
  const named = names.findIndex((name) => /phone|number|tel/i.test(name));
  const number = named >= 0 ? named : first - 1;
  return number < 0 ? days : days.with(number, "number");
}

/** With no heading, a block begins at the box, unless its first column shows that it cannot. */
function columnsFrom({ day }: Box, block: string[][], width: number): Column[] {
  const [hasNumbers, hasCounts] = [
    block.every(([first]) => digitsOf(first).length > 5),
    width >= DAYS.length && block.every(([first]) => /^\d\d?$/.test(first)),
  ];
  const isWeek = hasCounts && block.every((cells) => width === DAYS.length || endsInTotal(cells));
  const beginsWithNumber = day === undefined ? !isWeek : hasNumbers;
  const days = WEEK.slice(beginsWithNumber ? 0 : day);
  const hasTotal = block.every((cells) => endsInTotal(cells.slice(Number(beginsWithNumber))));
  const columns: Column[] = beginsWithNumber ? ["number", ...days] : days;
  return hasTotal && days.length === DAYS.length ? [...columns, undefined] : columns;
}

/** Undefined if the text is one entry, which its box can take as it is. */
export function pasteInto(rows: CallRow[], box: Box, pasted: string): Pasted | undefined {
  const refuse = (why: string): Pasted => ({ message: `Nothing was pasted: ${why}.` });
  if (pasted.length > MAX_LENGTH) return refuse(`the table holds up to ${MAX_ROWS} numbers`);
  const text = pasted.replace(/\r\n?/g, "\n").replace(/\n+$/, "");
  const split = splitText(text, box);
  const lines = split.filter((cells) => cells !== undefined);
  if (lines.length < split.length) {
    return refuse("it is unclear where a phone number ends. Put a comma before each count");
  }
  if (lines.length === 1 && lines[0].length === 1) return undefined;

  // In a block of counts, an empty row is a week with no calls.
  const keeps = (cells: string[]): boolean =>
    cells.some((cell) => /[^\s:=-]/.test(cell)) || (box.day !== undefined && cells.length > 0);
  const filled = lines.filter(keeps);
  const start = filled.findIndex((cells) => !isHeading(cells));
  if (start < 0) return refuse("it has no phone numbers or counts");
  const headings = filled.slice(0, start).filter((cells) => cells.some(Boolean));
  const body = filled.slice(headings.length > 0 ? start : 0);
  const block = body.filter((cells) => !TOTAL.test(cells.find(Boolean) ?? ""));
  if (block.length === 0) return refuse("it has only totals");
  const width = Math.max(...block.map((cells) => cells.findLastIndex(Boolean) + 1));
  const named = headings.length > 0 ? columnsUnder(headings.at(-1)!, width) : undefined;
  const columns = named ?? columnsFrom(box, block, width);
  if (width > columns.length) {
    return refuse(`it has ${width} columns, and from that box there is room for ${columns.length}`);
  }
  if (box.row + block.length > MAX_ROWS) {
    return refuse(
      `that would make ${box.row + block.length} rows, and the table holds ${MAX_ROWS}`,
    );
  }

  const result = [...rows];
  block.forEach((cells, index) => {
    const old = rows.at(box.row + index);
    const row = { number: old?.number ?? "", counts: [...(old?.counts ?? noCalls())] };
    columns.slice(0, cells.length).forEach((column, at) => {
      if (column === "number") row.number = cells[at];
      else if (column !== undefined) row.counts[column] = cells[at];
    });
    result[box.row + index] = row;
  });
  const last = box.row + block.length - 1;
  const where = last > box.row ? `rows ${box.row} to ${last}` : `row ${last}`;
  const omitted = [
    headings.length > 0 && "the heading",
    block.length < body.length && "the row of totals",
    columns.slice(0, width).includes(undefined) && "any column that is not a number or a day",
  ].filter((each) => each !== false);
  const without =
    omitted.length > 0 ? `, without ${new Intl.ListFormat("en-GB").format(omitted)}` : "";
  return { rows: result, message: `Pasted into ${where}${without}.` };
}
