import type { Mark, MarkedExercise } from "./mark.ts";
import { compareNames } from "./names.ts";
import type { Submission } from "./submission.ts";

export interface Row extends Omit<Submission, "answers"> {
  /** One for each of the sheet's exercises. */
  marks: Mark[];
  /** How many of the exercises that count have passed. Absent if the file could not be read. */
  total?: number;
  /** What an instructor should look at. */
  notes: string[];
}

export interface Sheet {
  exercises: MarkedExercise[];
  /** How many of them count. */
  outOf: number;
  /** In order of name, then the files without one. */
  rows: Row[];
}

export const STATUS_WORDS: Record<Mark["status"], string> = {
  passed: "passed",
  failed: "failed",
  stopped: "stopped at a limit",
  unchecked: "could not be checked",
  missing: "not attempted",
};

/** `known` holds the id of every exercise in the book, whether it is being marked or not. */
export function makeSheet(
  submissions: Submission[],
  exercises: MarkedExercise[],
  marks: Mark[][],
  known: string[] = exercises.map(({ id }) => id),
): Sheet {
  // A set of optional exercises alone would otherwise be marked out of nothing.
  const allOptional = exercises.every(({ optional }) => optional);
  const counts = exercises.map(({ optional }) => allOptional || !optional);
  const rows = submissions.map(({ answers, ...rest }, index): Row => {
    const row = { ...rest, marks: marks[index] };
    if (row.problem) return { ...row, notes: [row.problem] };
    const total = row.marks.filter(({ status }, at) => status === "passed" && counts[at]).length;
    const where = (test: (mark: Mark, id: string) => boolean): string =>
      exercises.flatMap(({ id }, at) => (test(row.marks[at], id) ? id : [])).join(", ");
    const stopped = where(({ status }) => status === "stopped");
    const unchecked = where(({ status }) => status === "unchecked");
    const disproved = where(
      ({ failure }, id) => !!failure && answers.get(id)?.passed !== undefined,
    );
    const namesakes = submissions.filter(({ name }) => compareNames(name, row.name) === 0).length;
    const strangers = [...answers.keys()].filter((id) => !known.includes(id)).length;
    const notes = [
      !row.name && "The file has no name in it: it was made with Export, not Hand in.",
      row.name && namesakes > 1 && `${namesakes} files have this name.`,
      answers.size === 0 && "The file holds no answers.",
      disproved && `Recorded as passed, but does not pass: ${disproved}.`,
      stopped && `Stopped at a limit: ${stopped}.`,
      unchecked && `Could not be checked: ${unchecked}.`,
      strangers > 0 && `Answers to exercises that this book does not have: ${strangers}.`,
    ];
    return { ...row, total, notes: notes.flatMap((note) => note || []) };
  });
  rows.sort(
    (a, b) =>
      Number(!a.name) - Number(!b.name) ||
      compareNames(a.name, b.name) ||
      Number(a.exportedAt ?? 0) - Number(b.exportedAt ?? 0) ||
      compareNames(a.file, b.file),
  );
  return { exercises, outOf: counts.filter(Boolean).length, rows };
}

/** The columns worth a place on a screen: those of exercises that somebody attempted. */
export function attemptedColumns({ exercises, rows }: Sheet): number[] {
  return [...exercises.keys()].filter((at) => rows.some((r) => r.marks[at].status !== "missing"));
}

/** Whether an exercise is the one named, or is in the lesson or chapter named. */
export function isWithin({ id, lesson, chapter }: MarkedExercise, part: string): boolean {
  return [id, lesson, chapter].includes(part);
}
