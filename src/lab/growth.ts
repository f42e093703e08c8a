import type { Shape } from "../trace/inputs.ts";
import type { Counts } from "../trace/state.ts";
import { labInput } from "./inputs.ts";
import type { Sort } from "./sorts.ts";
import { runTrial, type Failure, type Runner } from "./trial.ts";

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
  sort: Sort,
  shape: Shape,
  from: Growth = { points: [] },
  onProgress: (growth: Growth) => void = () => {},
): Promise<Growth> {
  let growth = from;
  while (!isComplete(growth)) {
    const { points } = growth;
    const n = SIZES[points.length];
    const { outcome, failure } = await runTrial(run, sort, labInput(shape, n));
    const { comparisons, writes } = outcome;
    growth = failure ? { points, failure } : { points: [...points, { n, comparisons, writes }] };
    onProgress(growth);
  }
  return growth;
}

export interface Doubling {
  /** What each doubling of n multiplies the comparisons by. */
  factor: number;
  resembles: "n" | "n log n" | "n²" | "n³";
}

/** Averages the last two doublings, since one lucky input can sway a single ratio. */
export function doublingOf({ points }: Growth): Doubling | undefined {
  const recent = points.slice(-3);
  if (recent.length < 2 || recent.some(({ comparisons }) => comparisons === 0)) return undefined;
  const [first, last] = [recent[0], recent[recent.length - 1]];
  const factor = (last.comparisons / first.comparisons) ** (1 / (recent.length - 1));
  // At these sizes n gives 2, n log n about 2.3, n² 4 and n³ 8.
  if (factor < 2.12) return { factor, resembles: "n" };
  if (factor < 3.1) return { factor, resembles: "n log n" };
  return { factor, resembles: factor < 5.7 ? "n²" : "n³" };
}
