import type { Trace } from "../../../trace/trace.ts";
import { hasItems, objectOf } from "../../../trace/values.ts";

const SAMPLES = 20;

/**
 * Whether a run has what only arrows can show: blocks, objects, or two names for one array. For
 * any other run, the player's own choice of view is the better one.
 */
export function needsArrows(trace: Trace): boolean {
  if (trace.blockIds.length > 0) return true;
  return Array.from({ length: SAMPLES }).some((_, sample) => {
    const state = trace.at(Math.round((trace.steps * (sample + 1)) / SAMPLES));
    return state.stack.some(({ variables }) => {
      const objects = variables
        .flatMap(({ value }) => objectOf(state, value) ?? [])
        .filter(({ type }) => type !== "function");
      const contents = objects.flatMap((one) => objectOf(state, one.items(0, 1)[0]?.value) ?? []);
      const hasAlias = new Set(objects.map(({ id }) => id)).size < objects.length;
      return hasAlias || ![...objects, ...contents].every(hasItems);
    });
  });
}
