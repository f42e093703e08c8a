import type { RunRequest } from "../../../machine/request.ts";
import type { Problem } from "../../../trace/outcome.ts";
import { isAnswerFile } from "./exercise.ts";

/** One line of a case's description, such as "Call" and `sort([2, 1])`. */
export interface Given {
  label: string;
  text: string;
}

/** One run of the student's code, as it is shown and stepped through. */
export interface Case {
  given: Given[];
  request: RunRequest;
}

/** Why an answer did not pass. Code stands between backticks in messages. */
export interface Failure {
  /** The name of the check. */
  check: string;
  message: string;
  expected?: string;
  actual?: string;
  /** What cut the run short, or a leak. */
  problem?: Problem;
  /** Where that happened, if the problem's line would not tell the student. */
  place?: string;
  case?: Case;
  /** What is suspect in the code that the case ran, and may be the cause. */
  warnings?: Problem[];
  mistake?: { name: string; message: string };
}

/** Ends a check. */
export class Failed extends Error {
  readonly details: Omit<Failure, "check">;

  constructor(details: Omit<Failure, "check">) {
    super(details.message);
    this.details = details;
  }
}

/** Ends the checking with no verdict: the student pressed Stop, or the sandbox failed or ran out of time. */
export class Interrupted extends Error {}

export function hitLimit({ problem }: Pick<Failure, "problem">): boolean {
  return ["steps", "memory", "depth", "output"].includes(problem?.kind ?? "");
}

export function placeOf({ place, problem }: Failure): string | undefined {
  if (place || !problem?.line) return place;
  return `Line ${problem.line}${isAnswerFile(problem.file) ? "" : ` of ${problem.file}`}`;
}

/** A failure as lines of text, for someone who is sent its case. */
export function failureText(failure: Failure): string {
  const { message, expected, actual } = failure;
  const place = placeOf(failure);
  const facts = [
    ...(failure.case?.given ?? []),
    { label: "Expected", text: expected },
    { label: "This code gave", text: actual },
  ];
  return [
    place ? `${place}. ${message}` : message,
    ...facts.flatMap(({ label, text }) => (text === undefined ? [] : `${label}: ${text}`)),
  ].join("\n");
}
