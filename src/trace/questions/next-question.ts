import { isLedByComparisons } from "../insight/scan.ts";
import type { Trace } from "../trace.ts";
import { comparisonQuestions } from "./comparisons.ts";
import { placementQuestions } from "./placements.ts";
import { probeQuestions } from "./probes.ts";
import type { Question } from "./question.ts";

/** The first question that is asked at `step` or later. A run that is still going has none. */
export function nextQuestion(trace: Trace, step: number): Question | undefined {
  if (!trace.outcome || trace.input === undefined || step >= trace.steps) return undefined;
  const compares = isLedByComparisons(trace);
  const ask = trace.target ? probeQuestions : compares ? comparisonQuestions : placementQuestions;
  for (const question of ask(trace, step)) if (question.askAt >= step) return question;
  return undefined;
}

export function asksForIndexes(trace: Trace): boolean {
  return trace.target !== undefined || !isLedByComparisons(trace);
}
