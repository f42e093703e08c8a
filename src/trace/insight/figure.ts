/** Which explaining picture a run calls for, going by what it does and not by its names. */
import type { State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { bucketsAt } from "./buckets.ts";
import { callTree } from "./call-tree.ts";
import { parentOf } from "./heap.ts";
import { elementTests, statesWith } from "./scan.ts";
import { subjectOf, subjectSlots, type Subject } from "./subject.ts";

export type Figure = "calls" | "heap" | "buckets";

/** Outside these sizes, bars say more. */
const MIN_VALUES = 4;
const MAX_VALUES = 16;
/** No sort of so few values takes longer, unless it is stuck. */
const MAX_STEPS = 4000;

export function figureOf(trace: Trace): Figure | undefined {
  const subject = trace.steps > MAX_STEPS ? undefined : subjectOf(trace);
  if (!subject || trace.target) return undefined;
  const { size } = subject.elements;
  if (size < MIN_VALUES || size > MAX_VALUES) return undefined;
  if (comparesAsHeap(trace, subject)) return "heap";
  if (trace.input !== undefined && (fillsBuckets(trace, size) || keepsTally(trace, size))) {
    return "buckets";
  }
  return subject.isOrdered && branches(trace) ? "calls" : undefined;
}

/** Every comparison is within a family of the tree, and not just of the first three values. */
function comparesAsHeap(trace: Trace, subject: Subject): boolean {
  let reachesDown = false;
  for (const state of statesWith(trace, "compare", subject.since)) {
    // The step's own writes may already have moved what it compared.
    const slots = subjectSlots(subject, trace.at(state.step - 1));
    for (const { elements } of elementTests(state)) {
      const places = elements.map((one) => slots.findIndex(({ identity }) => identity === one));
      const [upper, lower] = places.sort((x, y) => x - y);
      // A value that is held in a variable has no place.
      if (upper < 0 || upper === lower) continue;
      const isParent = upper === parentOf(lower);
      if (!isParent && parentOf(upper) !== parentOf(lower)) return false;
      reachesDown ||= isParent && upper > 0;
    }
  }
  return reachesDown;
}

function fillsBuckets(trace: Trace, length: number): boolean {
  const holdsElement = (state: State): boolean => {
    const contents = bucketsAt(trace, state)?.contents ?? [];
    const slots = contents.flatMap((bucket) => bucket.items());
    // A list of runs or of pairs is an array of arrays too, but has no empty ones.
    const hasEmpty = contents.some((bucket) => bucket.length === 0);
    return hasEmpty && slots.some(({ identity }) => identity > 0 && identity <= length);
  };
  return [...statesWith(trace, "write")].some(holdsElement);
}

/** Each value adds one to a counter in another array. */
function keepsTally(trace: Trace, length: number): boolean {
  const counted = [...statesWith(trace, "write")]
    .flatMap(({ events }) => events)
    .filter(
      (event) =>
        event.kind === "write" &&
        event.place.kind === "item" &&
        event.place.object !== trace.input &&
        !event.from &&
        event.value === Number(event.previous) + 1,
    );
  return counted.length >= length;
}

/** A function calls itself on parts of the input. */
function branches(trace: Trace): boolean {
  const size = ({ from, to }: { from: number; to: number }): number => to - from;
  return callTree(trace)
    .finish()
    .some((call) => call.parent && size(call) < size(call.parent));
}
