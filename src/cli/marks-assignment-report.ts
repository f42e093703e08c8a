import { changesFileOf } from "../features/marking/rules/class/changes.ts";
import type { Results } from "../features/marking/rules/class/results.ts";
import {
  HOW_LATE,
  latenessOf,
  type StudentRow,
} from "../features/marking/rules/class/student-row.ts";
import { oneLine } from "../features/marking/rules/names.ts";
import { failuresAsText, section } from "./marks-report.ts";

/** Names come last, where letters of double width cannot push the marks out of line. */
function table({ assignment, rows }: Results): string {
  const { parts, outOf } = assignment;
  const line = (cells: string[], total: string, name: string): string =>
    `${cells.map((cell) => cell.padStart(7)).join("")}${total.padStart(12)}  ${name}`;
  const key = parts.map(({ id, points }, at) => `${String(at + 1).padStart(3)}  ${id} (${points})`);
  const lines = rows
    .filter(({ upload, points }) => upload || points !== undefined)
    .map((row) =>
      line(
        row.parts.map(({ score, points, isChanged }) =>
          isChanged
            ? `*${points}`
            : ({ missing: ".", unchecked: "?" }[score.status as string] ?? `${points}`),
        ),
        row.points === undefined ? "?" : `${row.changes.total ? "*" : ""}${row.points}/${outOf}`,
        [row.name, latenessOf(row)].filter(Boolean).join(", "),
      ),
    );
  const head = line(
    parts.map((_, at) => `${at + 1}`),
    "Mark",
    "Student",
  );
  return [
    ...key,
    "",
    head,
    ...lines,
    "",
    "* changed by you   . not attempted   ? no mark yet",
  ].join("\n");
}

/** The lines of a changes file that would settle what is open, for the instructor to fill in. */
function toFillIn({ rows, unmatched, gradebook, assignment }: Results): string {
  const quoted = (id: string) => JSON.stringify(id);
  const owners = (gradebook ? unmatched : []).map(({ upload, candidates }) => {
    const ids = candidates.map(({ id }) => quoted(id)).join(" or ");
    return `  ${quoted(upload.sender.id)}:   # ${ids || "the gradebook's id"}, or [] for nobody`;
  });
  const asked = new Map(rows.filter(({ question }) => question).map((row) => [row.key, row]));
  const students = [...asked].map(
    ([key, { name, question }]) =>
      `  ${quoted(key)}: { ${question === HOW_LATE ? "daysLate" : "total"}: }  # ${name}`,
  );
  const lines = [
    ...(owners.length > 0 ? ["owners:", ...owners] : []),
    ...(students.length > 0 ? ["students:", ...students] : []),
  ];
  if (lines.length === 0) return "";
  const how = `To settle these, fill in the lines below in ${changesFileOf(assignment)}, beside the files, and mark again.`;
  return [how, "", ...lines].join("\n");
}

export function resultsAsText(results: Results): string {
  const { rows, absent, unmatched, notes, failures } = results;
  const about = (row: StudentRow, text: string) => `${row.name}: ${oneLine(text)}`;
  return [
    table(results),
    failuresAsText(failures),
    section("To look at", [
      ...notes,
      ...rows.flatMap((row) => row.notes.map((note) => about(row, note))),
    ]),
    section(
      "Handed in nothing",
      absent.map(({ name }) => name),
    ),
    section(
      "Files that match no one",
      unmatched.map(({ upload, cause }) =>
        [`${upload.sender.id}: ${cause}`, ...upload.problems].join(" "),
      ),
    ),
    section(
      "No mark yet",
      rows.flatMap((row) => (row.question ? about(row, row.question) : [])),
    ),
    toFillIn(results),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function resultsAsJson({ rows, unmatched, assignment }: Results): string {
  const students = rows.map(
    ({ key, name, upload, points, daysLate, parts, changes, question, notes }) => ({
      id: key,
      name,
      files: upload?.paths ?? [],
      points: points ?? null,
      outOf: assignment.outOf,
      daysLate,
      parts: Object.fromEntries(
        parts.map(({ part, score: { status, language }, points: own, isChanged, answer }) => [
          part.id,
          { status, language, points: own, isChanged, answer },
        ]),
      ),
      comment: changes.comment,
      question,
      notes,
    }),
  );
  const strays = unmatched.map(({ upload, cause, candidates }) => ({
    unmatched: upload.sender.id,
    files: upload.paths,
    cause,
    candidates: candidates.map(({ id }) => id),
  }));
  return [...students, ...strays].map((line) => JSON.stringify(line)).join("\n");
}
