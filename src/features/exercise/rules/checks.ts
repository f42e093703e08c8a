// `stepbook/checks`: all that an exercise's checks.ts needs. See docs/exercises.md.
import type { LanguageName } from "../../../machine/request.ts";
import type { Draws } from "./draw.ts";
import type { Expectations } from "./expectations.ts";
import type { Failure } from "./failure.ts";
import { CheckError, requireKnown } from "./options.ts";
import type { Program } from "./program.ts";

export { SEARCHES, SORTS } from "./bans.ts";
export { enoughDraws } from "./chance.ts";
export { ordersOf } from "./method.ts";
export { linesOf, numberAfter, numbersIn, valuesIn } from "./printed.ts";
export type { CallOptions, Result, RunOptions } from "./result.ts";
export { range, same, shares, show, sorted } from "./values.ts";
export type { Failure, Program };

/** What a check is given: it draws inputs, runs the student's code and says what it expects. */
export type Tester = Draws & Program & Expectations;

export interface Check {
  name: string;
  body: (t: Tester) => Promise<void>;
  cases: number;
  only?: LanguageName;
  /** Its share of the points, beside the other checks', when the exercise is part of an assignment. */
  weight: number;
}

/**
 * How to recognise each known mistake, by its file's name in mistakes/. They are asked in order,
 * once a check has failed. One whose own run goes wrong has not recognised anything.
 */
export type Mistakes = Record<string, (t: Program, failure: Failure) => boolean | Promise<boolean>>;

/** The exports of a checks.ts. */
export interface ChecksModule {
  checks: Check[];
  mistakes?: Mistakes;
}

/**
 * `name` says what a right answer does. A body that draws inputs is tried on `cases` of them,
 * smallest first; one that draws nothing is run once.
 */
export function check(
  name: string,
  body: Check["body"],
  options: { cases?: number; only?: LanguageName; weight?: number } = {},
): Check {
  requireKnown(options, ["cases", "only", "weight"], `The check "${name}"`);
  const { cases = 12, only, weight = 1 } = options;
  if (!Number.isInteger(cases) || cases < 1)
    throw new CheckError(`The check "${name}" must have a whole number of cases, 1 or more.`);
  if (only !== undefined && only !== "typescript" && only !== "cpp")
    throw new CheckError(`The check "${name}" can be only for "typescript" or for "cpp".`);
  if (!Number.isFinite(weight) || weight <= 0)
    throw new CheckError(`The check "${name}" must have a weight that is a number above 0.`);
  return { name, body, cases, only, weight };
}
