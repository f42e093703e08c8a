import type { RunRequest } from "../machine/request.ts";
import type { Outcome } from "../trace/outcome.ts";
import type { State, Value } from "../trace/state.ts";
import type { Trace } from "../trace/trace.ts";
import type { Sort } from "./sorts.ts";

/** Runs a request to its end. To stop a measurement, reject. */
export type Runner = (request: RunRequest) => Promise<{ trace: Trace; outcome: Outcome }>;

export interface Failure {
  /** `program` means that the sort was never called, so the input is not to blame. */
  kind: "program" | "error" | "limit" | "wrong";
  /** Code stands between backticks. */
  message: string;
  /** In the sort's own source. */
  line?: number;
}

/** One run of one sort on one input. */
export interface Trial {
  input: number[];
  trace: Trace;
  outcome: Outcome;
  failure?: Failure;
}

const FILE = "sort.ts";

export function sortRequest(sort: Sort, input: number[]): RunRequest {
  const call = { name: "sort", args: [input], input: 0, adapt: true };
  return { source: sort.source, file: FILE, call };
}

export async function runTrial(
  run: Runner,
  sort: Sort,
  input: number[],
  limits?: RunRequest["limits"],
): Promise<Trial> {
  const { trace, outcome } = await run({ ...sortRequest(sort, input), limits });
  return { input, trace, outcome, failure: judge(input, trace, outcome) };
}

/** The array that holds the answer: the one that the sort returned, or else its input. */
export function answerId(trace: Trace, last: State): number | undefined {
  const returned = last.result?.value;
  return isReference(returned) && last.object(returned.id).type === "array"
    ? returned.id
    : trace.input;
}

export function listText(values: unknown[]): string {
  const text = (value: unknown): string => {
    if (typeof value === "string") return JSON.stringify(value);
    if (Array.isArray(value)) return "[…]";
    return typeof value === "object" && value !== null ? "{…}" : String(value);
  };
  return `[${Array.from(values, text).join(", ")}]`;
}

function isReference(value: Value): value is Extract<Value, { kind: "reference" }> {
  return typeof value === "object" && value?.kind === "reference";
}

function judge(input: number[], trace: Trace, outcome: Outcome): Failure | undefined {
  const called = trace.input !== undefined;
  const problem = outcome.problems.find(({ kind }) => kind !== "leak");
  if (problem) {
    const line = problem.file === FILE ? problem.line : undefined;
    const kind = outcome.status === "limit" ? "limit" : "error";
    return { kind: called ? kind : "program", message: problem.message, line };
  }
  if (outcome.status === "waiting") {
    return { kind: "program", message: "It waits for `readLine`, but the lab types nothing." };
  }
  if (!called) {
    const message = "There is no function to call. Write one such as `function sort(a: number[])`.";
    return { kind: "program", message };
  }
  if (!outcome.call) return { kind: "error", message: "It ended before the function returned." };

  const { returned, args } = outcome.call;
  const answer = (Array.isArray(returned) ? returned : args[0]) as unknown[];
  const expected = input.toSorted((a, b) => a - b);
  const isRight =
    answer.length === expected.length && expected.every((value, at) => value === answer[at]);
  if (isRight) return undefined;
  const shown = answer.length > 40 ? `${answer.length} values` : `\`${listText(answer)}\``;
  const verb = Array.isArray(returned) ? "returns" : "leaves";
  return { kind: "wrong", message: `It ${verb} ${shown}, which is not the input in order.` };
}
