/** Why a step does what it does, where the test just before it shows that. */
import { elementTests, isEquality, ordinalOf, type ElementTest } from "./insight/scan.ts";
import { describeComparison } from "./narration-tests.ts";
import { code, eventsOf, named, say, type EventOf } from "./narration-words.ts";
import { completesSwap } from "./narration-writes.ts";
import type { Operand, State } from "./state.ts";
import type { Trace } from "./trace.ts";

/** A call of `swap` and its three assignments. */
const STEPS_OF_SWAP = 4;
const MOST_CHECKED_FOR_ORDER = 1000;

interface Cause {
  state: State;
  test: ElementTest;
}

/** The test of two elements that sent the run to `step`, if the step before made one. */
function causeOf(trace: Trace, step: number): Cause | undefined {
  if (step < 2) return undefined;
  const state = trace.at(step - 1);
  const verdict = eventsOf(state, "test").at(-1);
  const test = elementTests(state).at(-1);
  if (!verdict || !test || eventsOf(state, "compare").at(-1) !== test) return undefined;
  if (verdict.result || verdict.test !== "if") return { state, test };
  // What merely follows a skipped branch would have run anyway.
  const { source = "" } = trace.files.find(({ name }) => name === state.file) ?? {};
  const between = source.split("\n").slice(state.line - 1, trace.at(step).line);
  return /\b(else|return|break|continue)\b/.test(between.join("\n")) ? { state, test } : undefined;
}

/** Where an operand was read from in that step. */
function placeOf(state: State, { identity }: Operand) {
  const place = eventsOf(state, "read").findLast((read) => read.identity === identity)?.place;
  return place?.kind === "item" ? place : undefined;
}

function isSorted(state: State, id: number): boolean {
  const array = state.object(id);
  if (array.length > MOST_CHECKED_FOR_ORDER) return false;
  const values = array.items().map(({ value }) => ordinalOf(value));
  return values.every((value, at) => value !== undefined && value >= (values[at - 1] ?? value));
}

/** A search of a sorted array that moves one end of its range, on the right side of its probe. */
export function describeSearchMove(trace: Trace, state: State): string | undefined {
  const [write, another] = eventsOf(state, "write");
  const [call] = eventsOf(state, "call");
  if (state.step < 2 || state.statement === "loop" || (write ? another : !call)) return undefined;
  const before = trace.at(state.step - 1);
  const test = eventsOf(before, "compare").at(-1);
  if (!test || isEquality(test.operator) || eventsOf(before, "test").length === 0) return undefined;
  const [probe, target] = placeOf(before, test.left)
    ? [test.left, test.right]
    : [test.right, test.left];
  const place = placeOf(before, probe);
  const isTarget = target.identity === (trace.target?.identity ?? 0) && !placeOf(before, target);
  const [seen, sought] = [ordinalOf(probe.value), ordinalOf(target.value)];
  if (!place || !isTarget || seen === undefined || sought === undefined) return undefined;
  if (seen === sought || !isSorted(before, place.object)) return undefined;

  const isLow = seen < sought;
  const way = isLow ? 1 : -1;
  const { variables } = before.frameAt(before.depth);
  const moves = call
    ? call.parameters.map((to) => ({
        ...to,
        previous: variables.find(({ name }) => name === to.name)?.value,
      }))
    : [{ ...write, name: write.label }];
  const moved = moves.find(({ name, value, previous }) => {
    // A count can land there by chance, but it feeds no subscript.
    const isEnd = call || variables.some((one) => one.name === name && one.indexes.length > 0);
    const isBeside = value === place.index || value === place.index + way;
    return isEnd && isBeside && Math.sign(Number(value) - Number(previous)) === way;
  });
  if (!moved || moved.name === target.label) return undefined;
  const words =
    typeof probe.value === "string"
      ? ["comes before", "comes after"]
      : ["is less than", "is greater than"];
  const fact = `${named(before, probe.label, probe.value)} ${words[isLow ? 0 : 1]} ${say(before, target.value)}`;
  const action = call
    ? `${code(call.name)} is called with ${named(state, moved.name, moved.value)}`
    : `${code(moved.name)} moves to ${say(state, moved.value)}`;
  return `${fact}, so the target cannot be to the ${isLow ? "left" : "right"}: ${action}`;
}

/** `action` with the comparison that led to it, if it moves or marks one of the two elements. */
export function withReason(trace: Trace, state: State, action: string): string {
  const writes = eventsOf(state, "write");
  const [write] = writes;
  if (!write || eventsOf(state, "compare").length > 0) return action;
  const cause = causeOf(trace, state.step) ?? causeOfSwap(trace, state);
  if (!cause) return action;
  const { test } = cause;
  const reason = describeComparison(cause.state, test);
  const moves = writes.filter(({ place }) => place.kind === "item");
  const tested = moves.filter(({ identity }) => test.elements.includes(identity));
  if (tested.length === 2 && completesSwap(trace, state)) return `${reason}, so they swap places`;
  if (tested.length > 0) {
    return `${reason}, so ${(moves.length === 1 && describeMove(trace, state, moves[0])) || action}`;
  }
  const marksOne = [test.left, test.right].some(
    (side) => placeOf(cause.state, side)?.index === write.value,
  );
  const isMarker = write.place.kind === "variable" && write.from && write.identity === 0;
  return isMarker && marksOne && !write.declares
    ? `${reason}, so ${code(write.label)} moves to ${say(state, write.value)}`
    : action;
}

function describeMove(trace: Trace, state: State, move: EventOf<"write">): string | undefined {
  const { place, from, label } = move;
  const value = say(state, move.value);
  if (completesSwap(trace, state))
    return `${value} and ${say(state, move.previous)} have swapped places`;
  if (!label || place.kind !== "item" || from?.kind !== "item") return undefined;
  if (from.object !== place.object) return `${value} goes next, into ${code(label)}`;
  if (from.index === place.index) return undefined;
  return `${value} shifts ${place.index > from.index ? "right" : "left"}, to ${code(label)}`;
}

/** The same for the last of a swap's three assignments, which may be in a helper. */
function causeOfSwap(trace: Trace, state: State): Cause | undefined {
  const [last] = eventsOf(state, "write");
  if (last.place.kind !== "item" || !completesSwap(trace, state)) return undefined;
  for (let step = state.step - 1; step > Math.max(1, state.step - STEPS_OF_SWAP); step--) {
    if (eventsOf(trace.at(step), "test").length > 0) return undefined;
    const cause = causeOf(trace, step);
    if (cause) return cause;
  }
  return undefined;
}
