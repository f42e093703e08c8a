/** The quick half of marking an assignment: joins the marked uploads, the gradebook and the instructor's changes. */
import type { Assignment } from "../../../assignment/index.ts";
import { commonFailures, type CommonFailure } from "../failures.ts";
import { columnFor, columnNotes, type Column } from "../gradebook/column.ts";
import type { Gradebook, Student } from "../gradebook/gradebook.ts";
import { compareNames, oneLine } from "../names.ts";
import type { Changes } from "./changes.ts";
import type { MarkedUpload } from "./mark-class.ts";
import { bearsName, findOwners, type Ownership, type Unmatched } from "./owners.ts";
import { rowOf, type StudentRow } from "./student-row.ts";

export interface Results {
  assignment: Assignment;
  gradebook?: Gradebook;
  column?: Column | { question: string };
  /** In the gradebook's order, or else by name. */
  rows: StudentRow[];
  /** Those who handed in nothing, and may not own any of the `unmatched`. */
  absent: StudentRow[];
  unmatched: Unmatched[];
  failures: CommonFailure[];
  /** About the whole class. */
  notes: string[];
}

const isFromLms = ({ sender }: MarkedUpload) => ["canvas", "moodle"].includes(sender.source);

/** The mark that the gradebook has already. Moodle writes a dash for none. */
export function markIn({ cells }: Student, column: Results["column"]): string {
  const cell = column && "at" in column && column.at !== undefined ? cells[column.at] : "";
  return oneLine(cell ?? "").replace(/^(-|N\/A)$/, "");
}

function studentNotes(
  { student, upload }: StudentRow,
  column: Results["column"],
  changes: Changes,
) {
  if (!student) return [];
  const old = markIn(student, column);
  if (!upload) return old ? [`Handed in nothing, and keeps the gradebook's ${old}.`] : [];
  const { sender } = upload;
  const isGroup =
    sender.source === "canvas" && !changes.owners.has(sender.id) && !bearsName(sender, student);
  return [
    isGroup && `The files have the name ${sender.name}. If that is a group, say who else is in it.`,
    /^EX$/i.test(old) && "The gradebook has this student as excused, and a mark replaces that.",
  ].flatMap((note) => note || []);
}

function classNotes(results: Omit<Results, "notes">, uploads: MarkedUpload[], changes: Changes) {
  const { assignment, gradebook, column, rows } = results;
  const keys = new Set([...rows.map(({ key }) => key), ...uploads.map(({ sender }) => sender.id)]);
  const unused = [...changes.students.keys()].filter((key) => !keys.has(key));
  const replaced = rows.filter(({ student, points }) => {
    const old = student && markIn(student, column);
    return old && points !== undefined && Number(old.replace(",", ".")) !== points;
  });
  const isUntimed = rows.some(
    ({ upload, student }) =>
      upload && upload.sender.source !== "canvas" && student?.daysLate === undefined,
  );
  return [
    ...(gradebook?.notes ?? []),
    ...(gradebook && column && "title" in column
      ? columnNotes(gradebook, column, assignment.outOf)
      : []),
    replaced.length > 0 &&
      `Marks that differ from the gradebook's, and will replace them: ${replaced.length}.`,
    assignment.late &&
      isUntimed &&
      "These files do not say who was late, so the late rule applies only where you give the days. Moodle's grading worksheet, in English, does say.",
    unused.length > 0 &&
      `Your changes for ${unused.join(", ")} match nobody here, and are not used.`,
  ].flatMap((note) => note || []);
}

/** With no gradebook, each upload is a student, but for any that strayed in among an LMS's. */
function withoutGradebook(
  uploads: MarkedUpload[],
): { own: MarkedUpload[] } & Pick<Ownership, "unmatched"> {
  const own = uploads.some(isFromLms) ? uploads.filter(isFromLms) : uploads;
  const cause = "Its name is not one that Canvas or Moodle gave it.";
  const strays = own === uploads ? [] : uploads.filter((upload) => !isFromLms(upload));
  return {
    own: own.toSorted(
      (a, b) =>
        compareNames(a.sender.name, b.sender.name) || compareNames(a.sender.id, b.sender.id),
    ),
    unmatched: strays.map((upload) => ({ upload, cause, candidates: [] })),
  };
}

export function resultsOf(
  assignment: Assignment,
  uploads: MarkedUpload[],
  gradebook: Gradebook | undefined,
  changes: Changes,
): Results {
  const column = gradebook && columnFor(gradebook, assignment, changes.column);
  let rows: StudentRow[];
  let unmatched: Unmatched[];
  if (gradebook) {
    const owners = findOwners(uploads, gradebook, changes.owners);
    rows = gradebook.students.map((each) =>
      rowOf(assignment, changes, each, owners.uploads.get(each)),
    );
    unmatched = owners.unmatched;
  } else {
    const found = withoutGradebook(uploads);
    rows = found.own.map((upload) => rowOf(assignment, changes, undefined, upload));
    unmatched = found.unmatched;
  }
  for (const row of rows) row.notes.push(...studentNotes(row, column, changes));
  for (const same of Map.groupBy(rows, ({ name }) => name).values())
    if (same.length > 1) for (const row of same) row.name += ` (${row.student?.id ?? row.key})`;

  const inDoubt = new Set(unmatched.flatMap(({ candidates }) => candidates));
  const absent = rows.filter(
    ({ upload, student }) => !upload && student && !student.isTest && !inDoubt.has(student),
  );
  const marks = uploads.map(({ scores }) => ({
    marks: scores.map(({ status, checks }) => ({
      status,
      failure: checks.find(({ failure }) => failure)?.failure,
    })),
  }));
  const failures = commonFailures({ exercises: assignment.parts, rows: marks });
  const results = { assignment, gradebook, column, rows, absent, unmatched, failures };
  return { ...results, notes: classNotes(results, uploads, changes) };
}
