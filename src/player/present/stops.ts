import type { MilestoneKind } from "../../trace/milestones/milestone.ts";
import { milestonesOf } from "../../trace/milestones/milestones.ts";
import type { Trace } from "../../trace/trace.ts";

/** The most clicks that one run may cost. */
export const MOST_STOPS = 20;
/** With fewer milestones, as in a single partition, the idea lies between them. */
const FEWEST_MILESTONES = 3;
/** These say little of a short program, whose every line is there to be seen. */
const GENERAL: MilestoneKind[] = ["turn", "loop", "call", "return"];

function thinned(steps: number[]): number[] {
  const gap = Math.ceil(steps.length / MOST_STOPS);
  return steps.filter((_, index) => (steps.length - 1 - index) % gap === 0);
}

function comparisonsIn(trace: Trace): number[] {
  const steps = [];
  for (let step = trace.find(0, 1, "compare"); step; step = trace.find(step, 1, "compare"))
    steps.push(step);
  return steps;
}

/** The steps, after the start, at which a lecturer's clicker stops. The last is the run's end. */
export function stopsIn(trace: Trace): number[] {
  const milestones = milestonesOf(trace)?.finish() ?? [];
  const lines = Array.from({ length: trace.steps }, (_, index) => index + 1);
  const isGeneral = milestones.every(({ kind }) => GENERAL.includes(kind));
  if (isGeneral && lines.length <= MOST_STOPS) return lines;
  const reached = milestones.map(({ to }) => to);
  const between = milestones.length < FEWEST_MILESTONES ? comparisonsIn(trace) : [];
  const ideas = [...new Set([...reached, ...between, trace.steps])].sort((a, b) => a - b);
  return thinned(isGeneral && ideas.length < FEWEST_MILESTONES ? lines : ideas);
}
