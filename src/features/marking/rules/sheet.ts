import type { LanguageName } from "../../../machine/request.ts";
import { splitWorkId } from "../../../storage/code.ts";
import { workIdsOf } from "../../exercise/index.ts";
import type { Mark, MarkedExercise } from "./mark.ts";
import { compareNames } from "./names.ts";
import type { Submission } from "./submission.ts";

export interface Row extends Omit<Submission, "answers"> {
  /** One for each of the sheet's exercises. */
  marks: Mark[];
  /** How many of the exercises that count have passed. Absent if the file could not be read. */
  total?: number;
  /** How many count, which may depend on the student's language. */
  outOf: number;
  /** What an instructor should look at. */
  notes: string[];
}

export interface Sheet {
  exercises: MarkedExercise[];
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

/** Some exercises are for one language's readers, so each student is marked in the language that suits them. */
function scoreOf(exercises: MarkedExercise[], marks: Mark[]): { total: number; outOf: number } {
  // A set of optional exercises alone would otherwise be marked out of nothing.
  const allOptional = exercises.every(({ optional }) => optional);
  const scoreIn = (language: LanguageName) => {
    const counted = marks.filter((_, at) => {
      const { optional, only = language } = exercises[at];
      return only === language && (allOptional || !optional);
    });
    const total = counted.filter(({ status }) => status === "passed").length;
    const used = marks.filter((mark) => mark.language === language).length;
    return { total, outOf: counted.length, used };
  };
  const [{ total, outOf }] = [scoreIn("typescript"), scoreIn("cpp")].sort(
    (a, b) => b.total - a.total || b.used - a.used || Number(!a.outOf) - Number(!b.outOf),
  );
  return { total, outOf };
}

/** `known` holds the id of every exercise in the book, whether it is being marked or not. */
export function makeSheet(
  submissions: Submission[],
  exercises: MarkedExercise[],
  marks: Mark[][],
  known: string[] = exercises.map(({ id }) => id),
): Sheet {
  const rows = submissions.map(({ answers, ...rest }, index): Row => {
    const { total, outOf } = scoreOf(exercises, marks[index]);
    const row = { ...rest, outOf, marks: marks[index] };
    if (row.problem) return { ...row, notes: [row.problem] };
    const where = (test: (mark: Mark, id: string) => boolean): string =>
      exercises.flatMap(({ id }, at) => (test(row.marks[at], id) ? id : [])).join(", ");
    const stopped = where(({ status }) => status === "stopped");
    const unchecked = where(({ status }) => status === "unchecked");
    const disproved = where(
      ({ failure }, id) =>
        !!failure && workIdsOf(id).some((each) => answers.get(each)?.passed !== undefined),
    );
    const namesakes = submissions.filter(({ name }) => compareNames(name, row.name) === 0).length;
    const strangers = [...new Set([...answers.keys()].map((each) => splitWorkId(each).id))].filter(
      (id) => !known.includes(id),
    ).length;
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
  return { exercises, rows };
}

/** The columns worth a place on a screen: those of exercises that somebody attempted. */
export function attemptedColumns({ exercises, rows }: Sheet): number[] {
  return [...exercises.keys()].filter((at) => rows.some((r) => r.marks[at].status !== "missing"));
}

/** Whether an exercise is the one named, or is in the lesson or chapter named. */
export function isWithin({ id, lesson, chapter }: MarkedExercise, part: string): boolean {
  return [id, lesson, chapter].includes(part);
}
