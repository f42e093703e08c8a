import { arraysMade } from "../../../trace/arrays-made.ts";
import { countBelow } from "../../../trace/int-list.ts";
import type { Counts, State } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { referenceIn } from "../../../trace/values.ts";

/** C++ builds a result in its caller's place. The trace shows it again as it is returned. */
function isResultInPassing(state: State, id: number): boolean {
  const { layout } = state.object(id);
  const results = state.events.map((event) => (event.kind === "return" ? event.value : undefined));
  const isResult = [...results, state.result?.value].some((value) => referenceIn(value) === id);
  return layout !== undefined && !layout.owner && isResult;
}

/**
 * The counts at each step, as the lab compares sorts. The trace takes making an array to be free,
 * so `filter`, `slice` and spreading would move values for nothing, where `push` pays for each.
 * Here every input value that a new array is made with is a write.
 */
export function labCounts(trace: Trace): (step: number) => Counts {
  const steps: number[] = [];
  const totals = [0];
  for (const { id, step } of arraysMade(trace)) {
    const state = trace.at(step);
    if (isResultInPassing(state, id)) continue;
    const items = state.object(id).items();
    totals.push(totals[steps.length] + items.filter(({ identity }) => identity > 0).length);
    steps.push(step);
  }
  return (step) => {
    const { comparisons, writes } = trace.countsAt(step);
    const made = countBelow(steps.length, (index) => steps[index] <= step);
    return { comparisons, writes: writes + totals[made] };
  };
}
