import { describeMilestone } from "../../../src/trace/milestones/describe.ts";
import { milestonesOf } from "../../../src/trace/milestones/milestones.ts";
import { arrayTable } from "../../../src/trace/milestones/table.ts";
import type { Trace } from "../../../src/trace/trace.ts";

const found = (trace: Trace) => milestonesOf(trace)?.finish() ?? [];

/** Such as "3 call, 3 return". */
export function kindsIn(trace: Trace): string {
  const counts = new Map(found(trace).map(({ kind, number }) => [kind, number]));
  return [...counts].map(([kind, number]) => `${number} ${kind}`).join(", ");
}

export function sentencesOf(trace: Trace): string[] {
  return found(trace).map((milestone) => describeMilestone(trace, milestone));
}

/** A star marks a value that has just moved. */
export function rowsOf(trace: Trace): string[] | undefined {
  return arrayTable(trace, found(trace))?.rows.map(({ name, cells }) => {
    const texts = cells.map(({ text, isChanged }) => (isChanged ? `${text}*` : text));
    return `${name}: ${texts.join(" ")}`;
  });
}
