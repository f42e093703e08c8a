import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { stepAt, type Lane } from "../rules/race.ts";
import { answerId } from "../rules/trial.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { BarStrip } from "../../../player/views/arrays/BarStrip.tsx";
import { stripOf } from "../../../player/views/arrays/strip.ts";
import { counted, ordinal } from "./words.ts";

interface Props {
  name: string;
  input: number[];
  /** Absent until the sort has been run. */
  lane?: Lane;
  time: number;
}

/** A faulty sort can grow its array without end. */
const MOST_BARS = 2000;

export function RaceLane({ name, input, lane, time }: Props): JSX.Element {
  const hasEnded = lane !== undefined && time >= lane.endsAt;
  let step = -1;
  if (lane && time > 0) {
    const ranToEnd = hasEnded && lane.failure?.kind !== "limit";
    step = ranToEnd ? lane.trace.steps : stepAt(lane, time);
  }

  // Most frames leave some lanes as they were, and those are not drawn again.
  return useMemo(() => {
    const state = lane && step >= 0 && step <= lane.trace.steps ? lane.trace.at(step) : undefined;
    const array = lane && state && (hasEnded ? answerId(lane.trace, state) : lane.trace.input);
    const canDraw = state && array !== undefined && state.object(array).length <= MOST_BARS;
    const strip = canDraw ? stripOf(state, array) : { values: state ? [] : input };
    const { comparisons, writes } =
      lane && state ? lane.countsAt(step) : { comparisons: 0, writes: 0 };
    const place = hasEnded ? lane.place : undefined;
    return (
      <li class="lab-lane">
        <div class="lab-lane-head">
          <span class="lab-lane-name">{name}</span>
          {place && (
            <span class="lab-good">
              <Icon name="check" /> {ordinal(place)}
            </span>
          )}
          {hasEnded && !place && (
            <span class="lab-bad">
              <Icon name="close" /> Failed
            </span>
          )}
        </div>
        <div class="lab-lane-bars">
          <BarStrip
            {...(hasEnded ? { values: strip.values } : strip)}
            settled={place !== undefined}
            label={`${name}: ${counted(strip.values.length, "value")}${place ? ", sorted" : ""}`}
          />
        </div>
        <div class="lab-lane-counts">
          <span class="lab-comparisons">{counted(comparisons, "comparison")}</span>
          <span class="lab-writes">{counted(writes, "write")}</span>
        </div>
      </li>
    );
  }, [name, input, lane, step, hasEnded]);
}
