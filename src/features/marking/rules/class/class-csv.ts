import Papa from "papaparse";
import { BYTE_ORDER_MARK, csvOf, textField, withoutFormula } from "../csv.ts";
import type { Column } from "../gradebook/column.ts";
import type { Gradebook } from "../gradebook/gradebook.ts";
import { markIn, type Results } from "./results.ts";
import { latenessOf } from "./student-row.ts";

/** Canvas's own guard, and Moodle's dash for no time, are harmless, and their importers expect them. */
const asText = (cell: string): string =>
  /^(="[^"]*"|-)$/.test(cell) ? cell : withoutFormula(cell);

/** A figure that the gradebook has already. */
const asFigure = (cell: string): string => asText(cell.trim().replace(/^(\d+),(\d\d?)$/, "$1.$2"));

/** Always with commas and decimal points, which both importers take in every locale. */
function forImport({ rows, assignment }: Results, gradebook: Gradebook, column: Column): string {
  const { header, kept, written, kind } = gradebook;
  const at = column.at ?? header.length;
  const columns = [...new Set([...kept, at])];
  if (kind !== "canvas") columns.sort((a, b) => a - b);
  const line = (cells: string[], mark: string) =>
    columns.map((each) => {
      const cell = cells[each] ?? "";
      return each === at ? mark : written.includes(each) ? asText(cell) : cell;
    });
  // An import with another figure here would change what the assignment is out of.
  const outOf = column.at === undefined ? String(assignment.outOf) : (gradebook.outOf[at] ?? "");
  const possible = header.map((_, each) => (each === kept[0] ? "    Points Possible" : ""));
  const lines = [
    line(header, asText(column.title)),
    ...(kind === "canvas" ? [line(possible, asFigure(outOf))] : []),
    // An empty cell would wipe a mark that Canvas has, such as an excusal.
    ...rows.map(({ student, points }) =>
      line(student!.cells, String(points ?? asFigure(markIn(student!, column)))),
    ),
  ];
  // Canvas cannot read a quote straight after the byte-order mark, so only what must be is quoted.
  return `${BYTE_ORDER_MARK}${Papa.unparse(lines)}\r\n`;
}

function forReading({ rows, assignment }: Results): string {
  const head = [
    "Name",
    "Id",
    "Points",
    "Out of",
    "Late",
    ...assignment.parts.map(({ id }) => id),
    "Comment",
    "Notes",
  ];
  const lines = rows.map((row) => [
    textField(row.name),
    textField(row.key),
    row.points ?? "",
    assignment.outOf,
    textField(latenessOf(row)),
    ...row.parts.map(({ points }) => points),
    textField(row.changes.comment ?? ""),
    textField([...row.notes, row.question ?? []].flat().join(" ")),
  ]);
  return csvOf([head.map(textField), ...lines]);
}

/** With a gradebook, a file to import into it. Throws if its column has still to be chosen. */
export function writeClassCsv(results: Results): string {
  const { gradebook, column } = results;
  if (column && "question" in column) throw new Error(column.question);
  return gradebook && column ? forImport(results, gradebook, column) : forReading(results);
}
