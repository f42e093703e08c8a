/** Finds the table in a file that an LMS exported, or that a spreadsheet saved again. */
import Papa from "papaparse";
import { decodeText } from "../../../../library/decode-text.ts";

export interface TableRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Table {
  header: string[];
  /** Those below the header that hold anything. */
  rows: TableRow[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_ABOVE_HEADER = 20;
const MOST_ROWS = 50_000;

const startsWith = (bytes: Uint8Array, ...mark: number[]) => mark.every((b, at) => bytes[at] === b);

/** Gives undefined if no row passes `isHeader`. An error finishes the sentence "Cannot read NAME:". */
export function findTable(
  bytes: Uint8Array,
  isHeader: (cells: string[], next: string[]) => boolean,
): Table | undefined {
  if (startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    throw new Error("it is a workbook or a zip. Export the gradebook as CSV, or save it as CSV");
  const text = decodeText(bytes);
  if (text.trim() === "") throw new Error("it is empty");
  // A title or Excel's `sep=` line would mislead a guess, so each delimiter is tried for the header.
  for (const delimiter of DELIMITERS) {
    const parse = (preview: number) => Papa.parse<string[]>(text, { delimiter, preview });
    const top = parse(ROWS_ABOVE_HEADER).data;
    const at = top.findIndex((cells, row) => isHeader(cells, top[row + 1] ?? []));
    if (at < 0) continue;
    const { data, errors } = parse(MOST_ROWS + 1);
    if (data.length > MOST_ROWS)
      throw new Error(`it has over ${MOST_ROWS.toLocaleString("en")} rows`);
    // Such a quote swallows the rows after it.
    const broken = errors.find(({ type }) => type === "Quotes");
    if (broken) throw new Error(`a quotation mark is out of place in row ${(broken.row ?? 0) + 1}`);
    const margin = data[at].findIndex((cell) => cell.trim() !== "");
    const header = data[at].slice(margin).map((cell) => cell.trim());
    const rows = data
      .map((cells, index) => ({ number: index + 1, cells: cells.slice(margin) }))
      .slice(at + 1)
      .filter(({ cells }) => cells.some((cell) => cell.trim() !== ""))
      .filter(({ cells }) => !header.every((title, column) => cells[column]?.trim() === title));
    const ragged = rows.find(({ cells }) => cells.slice(header.length).some((cell) => cell.trim()));
    if (ragged) throw new Error(`row ${ragged.number} has more cells than there are headings`);
    return { header, rows };
  }
  return undefined;
}
