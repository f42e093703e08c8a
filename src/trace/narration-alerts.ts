import { count } from "./narration-words.ts";
import type { State } from "./state.ts";
import type { Trace } from "./trace.ts";
import { isInside } from "./values.ts";

/** A sentence about what went wrong in a step without stopping the run: a stray index, or a leak. */
export function alertAt(trace: Trace, state: State): string | undefined {
  const { problems = [], warnings = [] } = trace.outcome ?? {};
  const stray = warnings.find(({ step }) => step === state.step);
  // The step's own sentence tells of a read that misses an array.
  const isTold = (): boolean =>
    state.events.some(
      (event) =>
        event.kind === "read" &&
        event.place.kind === "item" &&
        !isInside(state.object(event.place.object), event.place.index),
    );
  if (stray && !isTold()) return stray.message;

  const leaked = problems.flatMap(({ kind, step = trace.steps, block }) =>
    kind === "leak" && step === state.step && block ? [block] : [],
  );
  if (leaked.length === 0) return undefined;
  const [{ id, allocated }] = leaked;
  const isLost = trace.store.lostAt(id) === state.step;
  if (leaked.length > 1) {
    const blocks = count(leaked.length, "block");
    return isLost
      ? `Nothing leads to ${blocks} now, so they can never be freed: that is a leak.`
      : `${blocks} were never freed: that is a leak.`;
  }
  return isLost
    ? `Nothing leads to the block from line ${allocated.line} now, so it can never be freed: that is a leak.`
    : `The block from line ${allocated.line} was never freed: that is a leak.`;
}
