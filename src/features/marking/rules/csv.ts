import type { Mark } from "./mark.ts";
import type { Sheet } from "./sheet.ts";

/** Without this, Excel reads the file in the computer's old code page and garbles accents. */
export const BYTE_ORDER_MARK = "\ufeff";

/** What a spreadsheet would turn into a formula, a number, a date, a truth value or an error. */
const NOT_TEXT = [
  /^[=+\-@＝＋－＠#]/,
  /^[\p{N}\p{Sc}\s.,:/()%e+-]*\p{N}[\p{N}\p{Sc}\s.,:/()%e+-]*([ap]m?)?$/iu,
  /^[\d\s.,/-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\d\s.,/-]*(?<=\d\D*)$/iu,
  /^(true|false)$/i,
];

/** After an apostrophe, if a spreadsheet would run it. */
export function withoutFormula(text: string): string {
  // Where Excel splits at semicolons, it ignores quotes that do not follow one.
  return text.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}

/** Quoted, and after an apostrophe if a spreadsheet would not otherwise leave it as text. */
export function textField(text: string): string {
  const guarded = NOT_TEXT.some((pattern) => pattern.test(text)) ? `'${text}` : text;
  return `"${withoutFormula(guarded).replaceAll('"', '""')}"`;
}

/** Each field is a number or a `textField`. */
export const csvOf = (lines: (string | number)[][]): string =>
  BYTE_ORDER_MARK + lines.map((fields) => `${fields.join(",")}\r\n`).join("");

const POINTS: Record<Mark["status"], string> = {
  passed: "1",
  failed: "0",
  stopped: "0",
  unchecked: "",
  missing: "",
};

export function writeCsv({ exercises, rows }: Sheet): string {
  const ids = exercises.map(({ id, optional }) => (optional ? `${id} (optional)` : id));
  const head = ["Name", "File", "Handed in (UTC)", "Passed", "Out of", ...ids, "Notes"];
  const lines = rows.map(({ name, file, exportedAt, total, outOf, marks, notes }) => [
    textField(name),
    textField(file),
    exportedAt
      ?.toISOString()
      .match(/^(\d{4}-.{5})T(.{8})/)
      ?.slice(1)
      .join(" ") ?? "",
    total ?? "",
    outOf,
    ...marks.map(({ status }) => POINTS[status]),
    textField(notes.join(" ")),
  ]);
  return csvOf([head.map(textField), ...lines]);
}
