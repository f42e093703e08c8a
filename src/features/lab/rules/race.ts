/**
 * A race keeps time in operations: one comparison or one write. Lines that do neither are free,
 * so how a sort's code is laid out does not change its place.
 */
import { countBelow } from "../../../trace/int-list.ts";
import type { Counts } from "../../../trace/state.ts";
import { findCall } from "./calling.ts";
import type { Program } from "./sorts.ts";
import type { Runner } from "../../../machine/runner.ts";
import { runTrial, type Trial } from "./trial.ts";

export interface Lane extends Trial {
  /** The time at which it finishes or fails. */
  endsAt: number;
  /** 1 for the winner; ties share a place. A lane that failed has none. */
  place?: number;
}

export interface Race {
  lanes: Lane[];
  length: number;
}

const operations = ({ comparisons, writes }: Counts): number => comparisons + writes;

export async function runRace(run: Runner, sorts: Program[], input: number[]): Promise<Race> {
  const trials: Trial[] = [];
  for (const sort of sorts) trials.push(await runTrial(run, await findCall(run, sort), input));

  const times = (some: Trial[]): number[] => some.map(({ counts }) => operations(counts));
  const finishes = times(trials.filter(({ failure }) => !failure));
  // An endless loop would squeeze everyone else into the first moment of the race.
  const ended = times(trials.filter(({ failure }) => failure?.kind !== "limit"));
  const length = Math.max(1, ...(ended.length > 0 ? ended : times(trials)));
  const lanes = trials.map((trial) => {
    const time = operations(trial.counts);
    const place = trial.failure ? undefined : 1 + finishes.filter((other) => other < time).length;
    // At time 0 every lane shows the input, even one that needs no operations.
    return { ...trial, place, endsAt: Math.max(1, Math.min(time, length)) };
  });
  return { lanes, length };
}

/** The step that made the latest operation to be complete by `time`. */
export function stepAt({ trace, countsAt }: Trial, time: number): number {
  const firstReaching = (count: number): number =>
    countBelow(trace.steps + 1, (step) => operations(countsAt(step)) < count);
  const latest = Math.max(0, firstReaching(time + 1) - 1);
  return firstReaching(operations(countsAt(latest)));
}
