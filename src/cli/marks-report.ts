import {
  commonFailures,
  reasonFor,
  type CommonFailure,
} from "../features/marking/rules/failures.ts";
import type { Mark } from "../features/marking/rules/mark.ts";
import { oneLine } from "../features/marking/rules/names.ts";
import {
  attemptedColumns,
  STATUS_WORDS,
  type Row,
  type Sheet,
} from "../features/marking/rules/sheet.ts";

const SIGNS: Record<Mark["status"], string> = {
  passed: "+",
  failed: "x",
  stopped: "!",
  unchecked: "?",
  missing: ".",
};

const COLUMNS_A_TABLE = 20;

const labelOf = ({ name, file }: Row): string => name || file;

/** Names come last, where letters of double width cannot push the marks out of line. */
function table({ exercises, rows }: Sheet, columns: number[], first: number): string {
  const line = (cells: string[], total: string, name: string): string =>
    `${cells.map((cell) => cell.padStart(3)).join("")}${total.padStart(9)}  ${name}`;
  const numbers = columns.map((_, index) => String(first + index));
  const key = columns.map((at, index) => {
    const { id, optional } = exercises[at];
    return `${numbers[index].padStart(3)}  ${id}${optional ? " (optional)" : ""}`;
  });
  const lines = rows.map((row) =>
    line(
      columns.map((at) => (row.problem ? "?" : SIGNS[row.marks[at].status])),
      row.total === undefined ? "unread" : `${row.total}/${row.outOf}`,
      labelOf(row),
    ),
  );
  return [...key, "", line(numbers, "Total", "Student"), ...lines].join("\n").replace(/^\n/, "");
}

/** Empty if there are no lines. */
export const section = (title: string, lines: string[]): string =>
  lines.length > 0 ? [title, ...lines].join("\n  ") : "";

export const failuresAsText = (failures: CommonFailure[]): string =>
  section(
    "Most common failures",
    failures.map(
      ({ exercise, reason, rows, attempts }) =>
        `${rows.length} of ${attempts}, ${exercise.id}: ${oneLine(reason)}`,
    ),
  );

export function marksAsText(sheet: Sheet): string {
  const columns = attemptedColumns(sheet);
  const parts: string[] = [];
  for (let from = 0; from === 0 || from < columns.length; from += COLUMNS_A_TABLE) {
    parts.push(table(sheet, columns.slice(from, from + COLUMNS_A_TABLE), from + 1));
  }
  const signs = Object.entries(STATUS_WORDS) as [Mark["status"], string][];
  parts.push(signs.map(([status, words]) => `${SIGNS[status]} ${words}`).join("   "));

  const notes = sheet.rows.flatMap(({ name, file, notes }) =>
    notes.map((note) => `${name ? `${name} (${file})` : file}: ${note}`),
  );
  parts.push(failuresAsText(commonFailures(sheet)), section("To look at", notes));
  return parts.filter(Boolean).join("\n\n");
}

export function marksAsJson({ exercises, rows }: Sheet): string {
  const lines = rows.map(({ file, name, exportedAt, total, outOf, marks, notes, problem }) => {
    if (problem) return { file, error: problem };
    const entries = marks.map(({ status, language, failure, problem: trouble }, at) => [
      exercises[at].id,
      {
        status,
        language,
        reason: trouble ?? (failure && reasonFor(failure)),
        message: failure?.message,
      },
    ]);
    return { file, name, exportedAt, total, outOf, marks: Object.fromEntries(entries), notes };
  });
  return lines.map((line) => JSON.stringify(line)).join("\n");
}
