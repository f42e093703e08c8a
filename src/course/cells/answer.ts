import { stripVTControlCharacters } from "node:util";
import { formatValue } from "../../trace/format.ts";
import { findMoment } from "../../trace/moments.ts";
import type { State, Value } from "../../trace/state.ts";
import type { CellRun } from "./cell-run.ts";

const ASKS = ["output", "result", "comparisons", "writes", "array", "variable", "problem"] as const;

export interface Question {
  ask: (typeof ASKS)[number];
  /** For `ask="variable"`. */
  name?: string;
  /** The line after which to look: some of its text, or its number. Default: the end of the run. */
  after?: string | number;
  /** Which of that line's steps, from 1. */
  time?: number;
}

export type Fail = (problem: string, fix: string) => Error;

/** The ways of writing the right answer, the usual one first. */
export function answerOf(run: CellRun, question: Question, fail: Fail): string[] {
  const { trace, outcome } = run;
  if (outcome.status === "waiting") {
    throw fail("its program waits for input.", 'Give it every line, as stdin={["one", "two"]}.');
  }
  const state = trace.at(stepOf(run, question, fail));
  const spell = (at: State, value: Value): string[] => [
    formatValue(at, value, 10_000),
    ...(typeof value === "string" ? [value] : []),
  ];
  switch (question.ask) {
    case "output":
      return [
        stripVTControlCharacters(question.after === undefined ? outcome.output : state.output),
      ];
    case "comparisons":
    case "writes":
      return [String(state.counts[question.ask])];
    case "problem":
      return [outcome.problems[0]?.kind ?? "none"];
    case "result":
      if (!state.result)
        throw fail(
          "no call has returned by then.",
          'Add call="functionName", and leave out `after`.',
        );
      return spell(state, state.result.value);
    case "array":
      if (trace.input === undefined)
        throw fail("it has no input.", 'Add `call` and `input`, or use ask="variable".');
      return spell(state, { kind: "reference", id: trace.input });
    case "variable": {
      const frames = [...state.stack, ...(state.returning ? [state.returning] : [])];
      const variables = frames.flatMap((frame) => [...frame.captured, ...frame.variables]);
      const found = variables.findLast(({ name }) => name === question.name);
      if (found) return spell(state, found.value);
      const names = [...new Set(variables.map(({ name }) => name))].join(", ");
      throw fail(
        `there is no variable "${question.name}" at that point.`,
        `Set \`name\` to one of: ${names}.`,
      );
    }
    default:
      throw fail(
        question.ask ? `it cannot ask for "${String(question.ask)}".` : "it asks for nothing.",
        `Set \`ask\` to one of: ${ASKS.join(", ")}.`,
      );
  }
}

/** The step at which the run shows the answer. */
export function decidingStep(run: CellRun, question: Question, fail: Fail): number {
  const { ask, after } = question;
  const step = stepOf(run, question, fail);
  if (after !== undefined) return step;
  if (ask === "problem") return run.outcome.problems[0]?.step ?? step;
  const kind = { output: "output", comparisons: "comparison", writes: "write" }[ask as string];
  return (kind ? findMoment(run.trace, { kind, time: "last" }) : undefined) ?? step;
}

function stepOf({ trace, request }: CellRun, { after, time = 1 }: Question, fail: Fail): number {
  if (after === undefined) return trace.steps;
  const lines =
    typeof after === "number"
      ? [after]
      : request.source
          .split("\n")
          .flatMap((text, index) => (text.includes(after) ? index + 1 : []));
  if (lines.length !== 1) {
    throw fail(
      `${lines.length} lines of ${request.file} contain "${after}".`,
      "Set `after` to text that is on exactly one line, or to a line's number.",
    );
  }
  let step = 0;
  for (let seen = 0; seen < time; seen++) {
    const next = trace.find(step, 1, { file: request.file, line: lines[0] });
    if (next === undefined) {
      throw fail(`line ${lines[0]} runs ${seen} times, not ${time}.`, "Correct `after` or `time`.");
    }
    step = next;
  }
  return step;
}
