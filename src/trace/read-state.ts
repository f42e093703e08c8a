import { HostSlot } from "./codes.ts";
import {
  ENDINGS,
  FLAG_BITS,
  HOST_FRAME,
  Kind,
  RECORD_LENGTHS,
  ROOT_FRAME,
  Step,
  StepFlag,
} from "./log.ts";
import { DEFAULT_WORDS } from "./words.ts";
import { readEvents } from "./read-events.ts";
import {
  callSiteOf,
  callerOf,
  functionOf,
  positionOf,
  readFrame,
  readVariables,
} from "./read-frames.ts";
import { once, withLazy } from "./read-lazily.ts";
import { readObject, readPlace } from "./read-objects.ts";
import type { Counts, Frame, HeapObject, Place, State } from "./state.ts";
import type { IndexedLog } from "./indexed-log.ts";

export function readCounts(store: IndexedLog, step: number): Counts {
  return {
    comparisons: store.column(step, Step.Comparisons),
    writes: store.writesAt(step),
  };
}

/** The costly parts of a state are worked out on first use: most callers want few of them. */
export function readState(store: IndexedLog, step: number): State {
  const header = store.column(step, Step.Site);
  const siteId = header >> FLAG_BITS;
  const site = store.program.sites[siteId];
  const end = store.column(step, Step.LogEnd);
  const start = step === 0 ? end : store.column(step - 1, Step.LogEnd);
  const top = store.column(step, Step.Frame);

  /** The Call record of the frame that returned or paused in this step. */
  const ended = once((): number | undefined => {
    for (let at = start; at < end; at += RECORD_LENGTHS[store.kind(at)]) {
      const isReturn = store.kind(at) === Kind.Return;
      if (isReturn && ENDINGS[store.log.get(at + 3)] !== "throw") return store.log.get(at + 1);
    }
    return undefined;
  });

  /** The Call records of the stack, outermost first. */
  const calls = once((): number[] => {
    const records = [];
    for (let call = top; call >= 0; call = callerOf(store, call)) records.push(call);
    return records.reverse();
  });
  const frames: Frame[] = [];
  function frameAt(depth: number): Frame {
    const callee = calls()[depth + 1] ?? ended();
    let reached = siteId;
    if (callee !== undefined) reached = callSiteOf(store, callee);
    else if (step > 0 && top >= start) reached = functionOf(store, top).site;
    return (frames[depth] ??= readFrame(store, calls()[depth], reached, end));
  }
  const objects = new Map<number, HeapObject>();
  const result = store.lastStore(HOST_FRAME, HostSlot.Result, end);

  const { file, line } = positionOf(store, siteId);
  const { words } = store.program;
  const known = {
    file,
    line,
    step,
    endLine: site.endLine ?? site.line,
    statement: step === 0 ? "start" : (site.statement ?? "expression"),
    resumed: (header & StepFlag.resumed) !== 0,
    counts: readCounts(store, step),
    output: store.output.slice(0, store.column(step, Step.Output)),
    result: result === undefined ? undefined : store.slot(result),
    object(id: number): HeapObject {
      const object = objects.get(id) ?? readObject(store, id, end);
      objects.set(id, object);
      return object;
    },
    frameAt,
    slotAt(place: Place) {
      const returnedAt = place.kind === "variable" && place.frame && store.endOf(-place.frame);
      return returnedAt && returnedAt < step ? undefined : readPlace(store, place, end);
    },
    words: words ? { ...DEFAULT_WORDS, ...words } : DEFAULT_WORDS,
  } satisfies Partial<State>;
  return withLazy(known, {
    stack: once(() => calls().map((_, depth) => frameAt(depth))),
    depth: () => calls().length - 1,
    returning: once(() => {
      const left = ended();
      return left === undefined ? undefined : readFrame(store, left, siteId, end);
    }),
    events: once(() => readEvents(store, start, end)),
    imported: () => readVariables(store, store.recordOf(ROOT_FRAME), end, ({ file }) => file > 0),
    typed: () => store.typed.filter((_, line) => (store.inputs[line] ?? 0) < end),
  });
}
