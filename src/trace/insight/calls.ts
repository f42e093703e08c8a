/** The calls of a run's opening, each with what it did to the subject. */
import { EMPTY, UNDEFINED } from "../codes.ts";
import { countBelow } from "../int-list.ts";
import { Kind, RECORD_LENGTHS, Step } from "../log.ts";
import type { Site, VariableMap } from "../program-map.ts";
import { readComparison } from "../read-events.ts";
import { callerOf, readArguments, variableStore } from "../read-frames.ts";
import { typeOf } from "../read-places.ts";
import type { Slot, State, StepEvent } from "../state.ts";
import type { Trace } from "../trace.ts";
import { hasItems, objectOf } from "../values.ts";
import { openingEnd, perOpening } from "./opening.ts";
import { subjectOf } from "./subject.ts";

export interface Call {
  /** The offsets of its Call record and of its Return, which is Infinity if that is not in sight. */
  record: number;
  end: number;
  /** The index of its function. */
  routine: number;
  caller?: Call;
  /** Its own calls of its own function. */
  recursions: Call[];
}

/** A read of one of the subject's places, or a write. The index may lie outside it. */
export interface Touch {
  at: number;
  call: Call;
  index: number;
  isWrite: boolean;
}

export interface Test {
  at: number;
  call: Call;
  event: StepEvent & { kind: "compare" };
}

export interface Calls {
  /** By function, in order. */
  byRoutine: Map<number, Call[]>;
  touches: Touch[];
  /** Those that involve an element, or what a read outside the subject gave. */
  tests: Test[];
  /** Some of the elements are put into other arrays. */
  isCopied: boolean;
}

export const routineOf = ({ store }: Trace, record: number): number => store.log.get(record + 2);

export const callsOf = perOpening((trace): Calls => {
  const { store } = trace;
  const subject = subjectOf(trace);
  const calls: Calls = { byRoutine: new Map(), touches: [], tests: [], isCopied: false };
  const byRecord = new Map<number, Call>();
  const start = subject && store.column(subject.since, Step.LogEnd);
  /** Of a value and the identity that follows it. */
  const isElementAt = (field: number): boolean =>
    store.log.get(field) === UNDEFINED || subject?.elements.has(store.log.get(field + 1)) === true;
  let call: Call | undefined;
  const end = subject ? openingEnd(trace) : 0;
  for (let at = 0; at < end; at += RECORD_LENGTHS[store.kind(at)]) {
    const kind = store.kind(at);
    if (kind === Kind.Call) {
      const [routine, caller] = [routineOf(trace, at), byRecord.get(callerOf(store, at))];
      byRecord.set(at, (call = { record: at, end: Infinity, routine, caller, recursions: [] }));
      if (caller?.routine === routine) caller.recursions.push(call);
      if (!calls.byRoutine.get(routine)?.push(call)) calls.byRoutine.set(routine, [call]);
    } else if (kind === Kind.Return) {
      const ended = byRecord.get(store.log.get(at + 1));
      if (ended) [ended.end, call] = [at, ended.caller];
    } else if (!call || at < (start ?? 0)) continue;
    else if (kind === Kind.Read || kind === Kind.Write || kind === Kind.Store) {
      const id = store.log.get(at + 1);
      if (id !== subject?.array || kind === Kind.Store) {
        const isElement =
          kind !== Kind.Read && id > 0 && subject?.elements.has(store.log.get(at + 4));
        if (isElement && id !== subject?.array) calls.isCopied ||= typeOf(store, id) === "array";
        continue;
      }
      const [isWrite, key] = [kind === Kind.Write, store.log.get(at + 2)];
      const index = isWrite ? key : store.decode(key);
      if (typeof index === "number" && !(isWrite && key < 0)) {
        calls.touches.push({ at, call, index, isWrite });
      }
    } else if (kind === Kind.Compare || kind === Kind.CompareDifference) {
      if (isElementAt(at + 2) || isElementAt(at + 4)) {
        calls.tests.push({ at, call, event: readComparison(store, at, () => "") });
      }
    }
  }
  return calls;
});

/** False if the run only reads the subject. */
export const isRewritten = perOpening((trace) =>
  callsOf(trace).touches.some(({ isWrite }) => isWrite),
);

/** Those of a list, in the order of the log, that lie between two offsets. */
export function between<T extends { at: number }>(list: T[], from: number, to: number): T[] {
  const before = (offset: number): number =>
    countBelow(list.length, (index) => list[index].at < offset);
  return list.slice(before(from), before(to));
}

/** A function's own variables, each with its slot in the function's frames. */
export function variablesOf({ store }: Trace, routine: number): (VariableMap & { slot: number })[] {
  const { functions, variables } = store.program;
  return functions[routine].slots.flatMap((id, slot) =>
    variables[id].owner === routine ? [{ ...variables[id], slot }] : [],
  );
}

/** Where the program tests two variables against each other, as in `lo <= hi`. */
export function testBetween(
  { store }: Trace,
  one: VariableMap,
  other: VariableMap,
): Site | undefined {
  return store.program.sites.find(
    ({ operands }) => operands?.includes(one.name) && operands.includes(other.name),
  );
}

/** A variable of the call with this record, as it stood at offset `end`. */
export function slotIn(
  { store }: Trace,
  record: number,
  slot: number,
  end: number,
): Slot | undefined {
  const last = variableStore(store, record, slot, end);
  return store.codeOf(last) === EMPTY ? undefined : store.slot(last);
}

export function numberAt(
  trace: Trace,
  record: number,
  slot: number,
  end: number,
): number | undefined {
  const { store } = trace;
  const value = store.decode(store.codeOf(variableStore(store, record, slot, end)));
  return Number.isFinite(value) ? (value as number) : undefined;
}

/** The number that a parameter was given. One with a default may get it a step after the call. */
export function numberGiven(trace: Trace, record: number, slot: number): number | undefined {
  const { store, steps } = trace;
  const called = store.stepOf(record);
  const after = (step: number): number | undefined =>
    numberAt(trace, record, slot, store.column(Math.min(step, steps), Step.LogEnd));
  return after(called) ?? after(called + 1);
}

/** The arrays among a call's arguments. */
export function arraysGiven(trace: Trace, state: State, record: number): number[] {
  return readArguments(trace.store, record).flatMap(({ value }) => {
    const object = objectOf(state, value);
    return object && hasItems(object) ? [object.id] : [];
  });
}

/** False for a call of the same function on some other array. */
export function isOnSubject(trace: Trace, state: State, record: number): boolean {
  const arrays = arraysGiven(trace, state, record);
  const subject = subjectOf(trace);
  return (
    arrays.length === 0 || arrays.some((id) => id === subject?.array || id === subject?.source)
  );
}

/** The records of the calls in progress, innermost first. One that has just returned still counts. */
export function* recordsAt({ store }: Trace, state: State): Generator<number> {
  if (state.returning) yield store.recordOf(-state.returning.id);
  for (let at = store.column(state.step, Step.Frame); at >= 0; at = callerOf(store, at)) yield at;
}
