import { STEPS } from "../../../machine/limits.ts";
import { emptyOutcome } from "../../../machine/outcomes.ts";
import type { RunRequest } from "../../../machine/request.ts";
import { ROLES } from "../../../machine/roles.ts";
import type { Runner } from "../../../machine/runner.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import type { Counts, State } from "../../../trace/state.ts";
import { Trace } from "../../../trace/trace.ts";
import { hasItems, objectOf } from "../../../trace/values.ts";
import { labCounts } from "./counts.ts";
import { FILES } from "./own-sort.ts";
import type { Failure, Program, Sort, SortCall } from "./sorts.ts";

/** The clock ran out before any counted limit did, which says nothing about the sort. */
export class OutOfTime extends Error {}

/** One run of one sort on one input. */
export interface Trial {
  input: number[];
  trace: Trace;
  outcome: Outcome;
  /** As the lab counts them, which is not quite as the trace does. */
  countsAt: (step: number) => Counts;
  counts: Counts;
  failure?: Failure;
}

/** Counts, and so the same on every machine. Work catches a built-in that takes no steps. */
export function limitsFor(steps: number): RunRequest["limits"] {
  return { steps, work: 200_000_000 + 1000 * steps };
}

/** No caller would pass a fraction as an `int`, or -1 as an unsigned index. */
export function canTake({ call }: Sort, input: number[]): boolean {
  if (!call?.types) return true;
  const isUnsigned = (type: string): boolean => /unsigned|size_t/.test(type);
  return call.types.every((type, index) => {
    const role = call.roles[index];
    if (role === "last-index") return input.length > 0 || !isUnsigned(type);
    if (role !== "list" || /double|float/.test(type)) return true;
    return input.every((value) => Number.isInteger(value) && (value >= 0 || !isUnsigned(type)));
  });
}

export function sortRequest(
  { source, language }: Program,
  { name, roles }: SortCall,
  input: number[],
): RunRequest {
  // Only the machine can point past a list.
  const args = roles.filter((role) => role !== "end").map((role) => ROLES[role].value(input));
  return { source, file: FILES[language], call: { name, args, input: roles.indexOf("list") } };
}

export async function runTrial(
  run: Runner,
  sort: Sort,
  input: number[],
  steps = STEPS,
): Promise<Trial> {
  const { trace, outcome } = sort.call
    ? await run({ ...sortRequest(sort, sort.call, input), limits: limitsFor(steps) })
    : { trace: new Trace(), outcome: emptyOutcome("error", []) };
  const failure = sort.call ? judge(input, sort.call, trace, outcome) : sort.failure;
  const countsAt = labCounts(trace);
  const counts = trace.steps < 0 ? { comparisons: 0, writes: 0 } : countsAt(trace.steps);
  return { input, trace, outcome, countsAt, counts, failure };
}

/** The array that holds the answer: the one that the sort returned, or else its input. */
export function answerId(trace: Trace, last: State): number | undefined {
  const returned = objectOf(last, last.result?.value);
  return hasItems(returned) ? returned?.id : trace.input;
}

export function listText(values: unknown[]): string {
  const text = (value: unknown): string => {
    if (typeof value === "string") return JSON.stringify(value);
    if (Array.isArray(value)) return "[…]";
    return typeof value === "object" && value !== null ? "{…}" : String(value);
  };
  return `[${Array.from(values, text).join(", ")}]`;
}

/** What kept a run from its end, if anything did. Throws if that was the clock. */
export function problemIn(outcome: Outcome): Failure | undefined {
  if (outcome.status === "waiting") {
    return { kind: "program", message: "It waits for input, but the lab types nothing." };
  }
  const problem = outcome.problems.find(({ kind }) => kind !== "leak");
  if (!problem) return undefined;
  if (problem.kind === "time") throw new OutOfTime();
  const line = Object.values(FILES).includes(problem.file) ? problem.line : undefined;
  return { kind: outcome.status === "limit" ? "limit" : "error", message: problem.message, line };
}

function judge(
  input: number[],
  call: SortCall,
  trace: Trace,
  outcome: Outcome,
): Failure | undefined {
  const problem = problemIn(outcome);
  if (trace.input === undefined) {
    return { message: "It ended before the function was called.", ...problem, kind: "program" };
  }
  if (problem) return problem;
  if (!outcome.call) return { kind: "error", message: "It ended before the function returned." };

  const { returned, args } = outcome.call;
  const answer = (
    Array.isArray(returned) ? returned : args[call.roles.indexOf("list")]
  ) as unknown[];
  const expected = input.toSorted((a, b) => a - b);
  const isRight =
    answer.length === expected.length && expected.every((value, at) => value === answer[at]);
  if (isRight) return undefined;
  const shown = answer.length > 40 ? `${answer.length} values` : `\`${listText(answer)}\``;
  const verb = Array.isArray(returned) ? "returns" : "leaves";
  const isCopied = /vector.*[^&]$/.test(call.types?.[call.roles.indexOf("list")] ?? "");
  const advice =
    isCopied && !Array.isArray(returned)
      ? ` \`${call.list}\` is passed by value, so only a copy is sorted. Add \`&\` to its type.`
      : "";
  const message = `It ${verb} ${shown}, which is not the input in order.${advice}`;
  return { kind: "wrong", message };
}
