import { framesOf } from "../../../trace/insight/lookup.ts";
import type { HeapObject, State, Variable } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { hasItems, isGrid, objectOf } from "../../../trace/values.ts";

const MAX_GRIDS = 2;
/** Of rows, and of columns. A larger grid is cut short, and its caption says so. */
export const MAX_SIDE = 40;

export interface Named {
  name: string;
  array: HeapObject;
}

/** Each array in reach, once, under the name that the innermost call has for it. */
export function arraysInReach(trace: Trace, state: State): Named[] {
  const found = new Map<number, Named>();
  const add = (name: string, array: HeapObject | undefined): void => {
    if (array && hasItems(array) && !found.has(array.id)) found.set(array.id, { name, array });
  };
  for (const frame of framesOf(state)) {
    // A test table at the top level of an answer is no part of the call that is being shown.
    if (trace.input !== undefined && frame === state.stack[0]) continue;
    for (const { name, value } of [...frame.variables, ...frame.captured]) {
      add(name, objectOf(state, value));
    }
  }
  if (trace.input !== undefined) add("input", state.object(trace.input));
  if (state.result) add("returned", objectOf(state, state.result.value));
  return [...found.values()].sort((a, b) => a.array.id - b.array.id);
}

/** `known` holds those that are grids at some other step, and may still be empty at this one. */
export function gridsAmong(state: State, arrays: Named[], known: Set<number>): Named[] {
  return arrays
    .filter(({ array }) => known.has(array.id) || isGrid(state, array))
    .slice(0, MAX_GRIDS);
}

export function rowsOf(state: State, grid: HeapObject): (HeapObject | undefined)[] {
  return grid.items(0, Math.min(grid.length, MAX_SIDE)).map(({ value }) => {
    const row = objectOf(state, value);
    return hasItems(row) ? row : undefined;
  });
}

/** Those of the running call and of its caller. An inner name hides an outer one. */
export function nearbyVariables(state: State): Variable[] {
  const all = framesOf(state)
    .slice(0, 2)
    .flatMap((frame) => [...frame.variables, ...frame.captured]);
  return all.filter(({ name }, at) => all.findIndex((other) => other.name === name) === at);
}
