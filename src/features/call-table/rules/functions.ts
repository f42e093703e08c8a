import type { LanguageName } from "../../../machine/request.ts";
import type { CallRow } from "../records.ts";

/** The functions that can be run on the table, and the exercises in which they are written. */
export const EXERCISES = {
  printArray: "print-record",
  randomizeList: "randomize-list",
  countCalls: "count-calls",
};

export type FunctionName = keyof typeof EXERCISES;

export type ExerciseLinks = Record<FunctionName, { title: string; href: string }>;

/** One press of Run or Step through, with all that it needs as it stood then. */
export interface Press {
  name: FunctionName;
  steps: boolean;
  language: LanguageName;
  source: string;
  rows: CallRow[];
  /** The number of calls, or the day. */
  argument?: number;
}
