import type { HeapObject } from "../../trace/state.ts";
import type { Trace } from "../../trace/trace.ts";
import { hasItems, isGrid, objectOf } from "../../trace/values.ts";
import type { ViewName } from "../views/registry.ts";

const STEPS_LOOKED_AT = 100;

/** The view that suits what a program does, where nobody has chosen one. */
export function defaultView(trace: Trace): ViewName {
  if (trace.input !== undefined) {
    const input = trace.at(0).object(trace.input);
    if (isGrid(trace.at(0), input)) return "grid";
    const [first] = input.items(0, 1);
    return trace.target || (first && typeof first.value !== "number") ? "boxes" : "bars";
  }
  if (trace.blocks.length > 0) return "memory";
  const objects: HeapObject[] = [];
  let hasGrid = false;
  for (let step = 0; step <= Math.min(trace.steps, STEPS_LOOKED_AT); step++) {
    const state = trace.at(step);
    const variables = state.stack.flatMap((frame) => frame.variables);
    const held = variables.flatMap(({ value }) => objectOf(state, value) ?? []);
    objects.push(...held);
    hasGrid ||= held.some((object) => isGrid(state, object));
  }
  if (objects.some((object) => !hasItems(object) && object.type !== "function")) return "memory";
  if (hasGrid) return "grid";
  const array = objects.find(hasItems);
  if (!array) return "variables";
  const { comparisons, writes } = trace.countsAt(trace.steps);
  const isNumeric = typeof array.items(0, 1)[0]?.value === "number";
  return isNumeric && comparisons > 0 && writes > 0 ? "bars" : "boxes";
}
