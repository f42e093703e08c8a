import { isRewritten } from "../trace/insight/calls.ts";
import { figureOf } from "../trace/insight/figure.ts";
import { indexedStrings } from "../trace/insight/strings.ts";
import { subjectOf } from "../trace/insight/subject.ts";
import type { HeapObject, State } from "../trace/state.ts";
import type { Trace } from "../trace/trace.ts";
import { hasItems, isGrid, objectOf, pointerIn } from "../trace/values.ts";
import type { ViewName } from "./views/registry.ts";

const STEPS_LOOKED_AT = 100;
const FIELDS_LOOKED_AT = 8;

function heldAt(state: State): HeapObject[] {
  const variables = state.stack.flatMap((frame) => frame.variables);
  return variables.flatMap(({ value }) => objectOf(state, value) ?? []);
}

/** Whether a pointer or a second name is used for anything but passing an array. */
function pointsAtPlaces(state: State): boolean {
  return state
    .frameAt(state.depth)
    .variables.some(
      ({ value, alias, isParameter }) =>
        (alias ?? pointerIn(value)) &&
        !(isParameter && (hasItems(objectOf(state, value)) || typeof value === "string")),
    );
}

/** A sort may swap through pointers, and is still best seen as a sort. */
function isAboutPointers(trace: Trace): boolean {
  const { comparisons, writes } = trace.countsAt(trace.steps);
  return (comparisons === 0 || writes === 0) && firstStates(trace).some(pointsAtPlaces);
}

const isRecord = (object?: HeapObject): object is HeapObject =>
  object !== undefined && !hasItems(object) && object.type !== "function";

const firstStates = (trace: Trace): State[] =>
  Array.from({ length: Math.min(trace.steps, STEPS_LOOKED_AT) + 1 }, (_, step) => trace.at(step));

/** Whether a call that is given an array only takes values from it, to fill blocks or nodes. */
function buildsInMemory(trace: Trace): boolean {
  if (trace.countsAt(trace.steps).comparisons > 0) return false;
  const isLinked = (state: State, object: HeapObject): boolean =>
    isRecord(object) &&
    object.entries(FIELDS_LOOKED_AT).some(({ slot }) => isRecord(objectOf(state, slot.value)));
  return (
    trace.blockIds.some((id) => trace.block(id).life.bornAt > 0) ||
    firstStates(trace).some((state) => heldAt(state).some((object) => isLinked(state, object)))
  );
}

/** Where the array lives matters less than its sorting, unless something goes wrong with it. */
function onlySorts(trace: Trace): boolean {
  const { isOrdered, array } = subjectOf(trace) ?? {};
  const isOnlyBlock = trace.blockIds.every((id) => id === array);
  return Boolean(
    isOrdered && isOnlyBlock && trace.outcome?.problems.length === 0 && isRewritten(trace),
  );
}

/** The view that suits what a program does, where nobody has chosen one. */
export function defaultView(trace: Trace): ViewName {
  let view = basicView(trace);
  if (view === "memory" && onlySorts(trace)) view = "bars";
  return ((view === "bars" || view === "boxes") && figureOf(trace)) || view;
}

/** The same, short of trees and buckets: a lesson has those only where its author asks. */
export function basicView(trace: Trace): ViewName {
  if (trace.input !== undefined) {
    if (buildsInMemory(trace)) return "memory";
    const input = trace.at(0).object(trace.input);
    if (isGrid(trace.at(0), input)) return "grid";
    const [first] = input.items(0, 1);
    return trace.target || (first && typeof first.value !== "number") ? "boxes" : "bars";
  }
  if (trace.blockIds.length > 0 || isAboutPointers(trace)) return "memory";
  const objects: HeapObject[] = [];
  let hasGrid = false;
  let hasLetters = false;
  for (const state of firstStates(trace)) {
    const held = heldAt(state);
    objects.push(...held);
    hasLetters ||= indexedStrings(trace, state).length > 0;
    hasGrid ||= held.some((object) => isGrid(state, object));
  }
  if (objects.some(isRecord)) return "memory";
  if (hasGrid) return "grid";
  if (hasLetters) return "boxes";
  const array = objects.find(hasItems);
  if (!array) return "variables";
  const { comparisons, writes } = trace.countsAt(trace.steps);
  // The array that is sorted may begin empty, or come after others.
  const subject = subjectOf(trace);
  const first = subject ? [...subject.elements.values()][0] : array.items(0, 1)[0]?.value;
  const isNumeric = typeof first === "number";
  return isNumeric && comparisons > 0 && writes > 0 ? "bars" : "boxes";
}
