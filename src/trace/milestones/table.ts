/** The array as it stands after each milestone, as exams ask for it. */
import { formatValue } from "../format.ts";
import type { Trace } from "../trace.ts";
import { activityIn, arrayOf } from "./activity.ts";
import { nameOf, type Milestone, type MilestoneKind } from "./milestone.ts";

export interface TableRow {
  name: string;
  step: number;
  /** `isChanged` if another element, or another value, was there in the row above. */
  cells: { text: string; isChanged: boolean }[];
}

export const MAX_COLUMNS = 32;
const REARRANGING: MilestoneKind[] = ["pass", "insertion", "partition", "merge", "sift"];

/** A row for the start and one for each milestone. Undefined unless they rearrange one array. */
export function arrayTable(
  trace: Trace,
  milestones: Milestone[],
): { rows: TableRow[]; isCut: boolean } | undefined {
  const [first] = milestones;
  if (!first || !milestones.every(({ kind }) => REARRANGING.includes(kind))) return undefined;
  const arrays = new Set(milestones.map((one) => arrayOf(activityIn(trace, one))));
  const [array] = arrays;
  if (array === undefined || arrays.size > 1) return undefined;

  const start = { name: "Start", step: array === trace.input ? 0 : first.from - 1 };
  const stops = [start, ...milestones.map((one) => ({ name: nameOf(one), step: one.to }))];
  let above: string[] | undefined;
  const rows = stops.map((stop) => {
    const state = trace.at(stop.step);
    const slots = state.object(array).items(0, MAX_COLUMNS);
    const texts = slots.map(({ value }) => formatValue(state, value, 16));
    const keys = slots.map(({ identity }, index) => `${identity} ${texts[index]}`);
    const previous = above ?? keys;
    above = keys;
    const cells = texts.map((text, index) => ({
      text,
      isChanged: keys[index] !== previous[index],
    }));
    return { ...stop, cells };
  });
  return { rows, isCut: trace.at(first.to).object(array).length > MAX_COLUMNS };
}
