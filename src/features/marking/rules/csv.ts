import type { Mark } from "./mark.ts";
import type { Sheet } from "./sheet.ts";

/** Without this, Excel reads the file in the computer's old code page and garbles accents. */
const BYTE_ORDER_MARK = "\ufeff";

/** What a spreadsheet would turn into a formula, a number, a date, a truth value or an error. */
const NOT_TEXT = [
  /^[=+\-@＝＋－＠#]/,
  /^[\p{N}\p{Sc}\s.,:/()%e+-]*\p{N}[\p{N}\p{Sc}\s.,:/()%e+-]*([ap]m?)?$/iu,
  /^[\d\s.,/-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\d\s.,/-]*(?<=\d\D*)$/iu,
  /^(true|false)$/i,
];

/** Quoted, and after an apostrophe if a spreadsheet would not otherwise leave it as text. */
export function textField(text: string): string {
  const guarded = NOT_TEXT.some((pattern) => pattern.test(text)) ? `'${text}` : text;
  // Where Excel splits at semicolons, it ignores quotes that do not follow one.
  return `"${guarded.replace(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'").replaceAll('"', '""')}"`;
}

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
  const all = [head.map(textField), ...lines];
  return BYTE_ORDER_MARK + all.map((fields) => `${fields.join(",")}\r\n`).join("");
}
