import type { Failure } from "../../exercise/index.ts";
import type { ProblemKind } from "../../../trace/outcome.ts";
import type { Mark, MarkedExercise } from "./mark.ts";

interface Marks {
  exercises: Pick<MarkedExercise, "id" | "title">[];
  /** Each has a mark for each exercise. */
  rows: { marks: Pick<Mark, "status" | "failure">[] }[];
}

export interface CommonFailure {
  exercise: Marks["exercises"][number];
  /** In the book's words, never a student's. Code stands between backticks. */
  reason: string;
  /** Those who failed in this way. */
  rows: Marks["rows"];
  /** How many attempted the exercise. */
  attempts: number;
}

const PROBLEMS: Partial<Record<ProblemKind, string>> = {
  syntax: "The code has a syntax error.",
  steps: "The code does not finish.",
  output: "The code prints too much.",
  memory: "The code runs out of memory.",
  depth: "The code recurses too deeply.",
  leak: "The code leaks a block.",
  "use-after-free": "The code uses a block after freeing it.",
  "double-free": "The code frees a block twice.",
  "out-of-bounds": "The code goes out of bounds.",
  uninitialized: "The code reads a slot that was never written.",
  null: "The code follows a null pointer.",
  dangling: "The code uses a variable that has ended.",
  "bad-delete": "The code has the wrong kind of `delete`, or deletes what `new` did not make.",
  arithmetic: "The code overflows, or divides by zero.",
  "no-return": "A function ends without returning its value.",
};

/** A failure's own message names values and lines, so no two students' would be counted together. */
export function reasonFor({ mistake, problem, check }: Failure): string {
  return mistake?.message ?? (problem && PROBLEMS[problem.kind]) ?? `Fails the check “${check}”.`;
}

/** Failures grouped by exercise and cause, the most common first. */
export function commonFailures({ exercises, rows }: Marks, most = 10): CommonFailure[] {
  return exercises
    .flatMap((exercise, at) => {
      const attempts = rows.filter(({ marks }) => marks[at].status !== "missing").length;
      const failed = rows.filter(({ marks }) => marks[at].failure);
      const byReason = Map.groupBy(failed, ({ marks }) => reasonFor(marks[at].failure!));
      return [...byReason].map(([reason, alike]) => ({
        exercise,
        reason,
        rows: alike,
        attempts,
      }));
    })
    .sort((a, b) => b.rows.length - a.rows.length)
    .slice(0, most);
}
