import type { Shape } from "../../../trace/inputs.ts";
import type { Counts } from "../../../trace/state.ts";
import { findCall } from "./calling.ts";
import { labInput } from "./inputs.ts";
import type { Failure, Program } from "./sorts.ts";
import type { Runner } from "../../../machine/runner.ts";
import { runTrial } from "./trial.ts";

/** Each is twice the last. At 256 a quadratic sort is still well inside the step limit. */
export const SIZES = [8, 16, 32, 64, 128, 256];

export interface Measurement extends Counts {
  n: number;
}

/** One sort on one shape of input, for the first few of `SIZES`. */
export interface Growth {
  points: Measurement[];
  /** Why the next size has no figures. No larger size is tried. */
  failure?: Failure;
}

export function isComplete(growth: Growth): boolean {
  return growth.failure !== undefined || growth.points.length === SIZES.length;
}

/** Takes up where `from` left off, and reports after each run, so stopping loses nothing. */
export async function measureGrowth(
  run: Runner,
  program: Program,
  shape: Shape,
  from: Growth = { points: [] },
  onProgress: (growth: Growth) => void = () => {},
): Promise<Growth> {
  if (isComplete(from)) return from;
  const sort = await findCall(run, program);
  let growth = from;
  while (!isComplete(growth)) {
    const { points } = growth;
    const n = SIZES[points.length];
    const { counts, failure } = await runTrial(run, sort, labInput(shape, n));
    growth = failure ? { points, failure } : { points: [...points, { n, ...counts }] };
    onProgress(growth);
  }
  return growth;
}

export interface Doubling {
  /** What each doubling of n multiplies the comparisons by. */
  factor: number;
  /** Absent if they grow more slowly than any sort's can, so that something else sets the count. */
  resembles?: "n" | "n log n" | "n²" | "n³";
}

/** Even to see that n values are in order takes n − 1 comparisons. With fewer, the work is elsewhere. */
export function sortsByComparing({ points }: Growth): boolean {
  return points.slice(-3).every(({ n, comparisons }) => comparisons >= n - 1);
}

/** Averages the last two doublings, since one lucky input can sway a single ratio. */
export function doublingOf(growth: Growth): Doubling | undefined {
  const recent = growth.points.slice(-3);
  if (recent.length < 2 || !sortsByComparing(growth)) return undefined;
  const [first, last] = [recent[0], recent[recent.length - 1]];
  const factor = (last.comparisons / first.comparisons) ** (1 / (recent.length - 1));
  // At these sizes n gives 2, n log n about 2.3, n² 4 and n³ 8.
  if (factor < 1.7) return { factor };
  if (factor < 2.12) return { factor, resembles: "n" };
  if (factor < 3.1) return { factor, resembles: "n log n" };
  return { factor, resembles: factor < 5.7 ? "n²" : "n³" };
}
