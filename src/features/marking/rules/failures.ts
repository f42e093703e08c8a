import type { Failure } from "../../exercise/index.ts";
import type { ProblemKind } from "../../../trace/outcome.ts";
import type { MarkedExercise } from "./mark.ts";
import type { Row, Sheet } from "./sheet.ts";

export interface CommonFailure {
  exercise: MarkedExercise;
  /** In the book's words, never a student's. Code stands between backticks. */
  reason: string;
  /** Those who failed in this way. */
  rows: Row[];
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
export function commonFailures({ exercises, rows }: Sheet, most = 10): CommonFailure[] {
  return exercises
    .flatMap((exercise, at) => {
      const attempts = rows.filter(({ marks }) => marks[at].status !== "missing").length;
      const byReason = new Map<string, Row[]>();
      for (const row of rows) {
        const { failure } = row.marks[at];
        const reason = failure && reasonFor(failure);
        if (reason) byReason.set(reason, [...(byReason.get(reason) ?? []), row]);
      }
      return [...byReason].map(([reason, failed]) => ({
        exercise,
        reason,
        rows: failed,
        attempts,
      }));
    })
    .sort((a, b) => b.rows.length - a.rows.length)
    .slice(0, most);
}
