import { code, eventsOf, named, say, type EventOf } from "./narration-words.ts";
import type { HeapObject, Place, State } from "./state.ts";
import type { Trace } from "./trace.ts";
import { objectOf } from "./values.ts";

type Write = EventOf<"write">;

/** A clause for each assignment that the program itself made, or one for a swap. */
export function describeWrites(trace: Trace, state: State): string[] {
  const writes = ownWrites(state);
  const [first, second] = writes;
  if (writes.length === 2 && isSwap(first, second)) {
    const pair = [first, second].map((write) => named(state, write.label, write.previous));
    return [`${pair.join(" and ")} swap places`];
  }
  if (writes.length === 1) {
    const partner = swapPartner(trace, state.step, first);
    if (partner) {
      const swap = `${say(state, first.value)} and ${say(state, partner.value)}`;
      return [`${describeWrite(state, first)}, which completes the swap of ${swap}`];
    }
    if (samePlace(first.place, first.from)) {
      return [`${named(state, first.label, first.value)} stays where it is`];
    }
  }
  if (writes.length === 2 && samePlace(first.place, second.place) && first.from) {
    return [`${named(state, first.label, first.value)} swaps with itself and stays where it is`];
  }
  return writes.map((write) => describeWrite(state, write));
}

function ownWrites(state: State): Write[] {
  return eventsOf(state, "write").filter((write) => write.label !== "");
}

function isSwap(first: Write, second: Write): boolean {
  return (
    !samePlace(first.place, second.place) &&
    samePlace(first.from, second.place) &&
    samePlace(second.from, first.place)
  );
}

/** If `last` ends `temp = x; x = y; y = temp`, the write in the middle. */
function swapPartner(trace: Trace, step: number, last: Write): Write | undefined {
  if (step < 3 || last.from?.kind !== "variable") return undefined;
  const [save] = ownWrites(trace.at(step - 2));
  const [move] = ownWrites(trace.at(step - 1));
  const fits =
    save &&
    move &&
    samePlace(save.place, last.from) &&
    samePlace(save.from, move.place) &&
    samePlace(move.from, last.place);
  return fits ? move : undefined;
}

function describeWrite(state: State, write: Write): string {
  const target = code(write.label);
  const source = sourceOf(state, write);
  const object = objectOf(state, write.value);
  const value = say(state, write.value);
  if (object?.type === "function") return `${target} is a function`;
  if (object) {
    const refers = `${target} ${write.declares ? "" : "now "}refers to`;
    if (source) return `${refers} the same ${noun(object)} as ${source}`;
    if (object.type === "block") return `${refers} ${isNew(state, object) ? "it" : "the block"}`;
    return `${refers} ${isNew(state, object) ? "a new" : "the"} ${noun(object)} ${value}`;
  }
  if (source && write.place.kind === "variable") {
    return write.identity === 0
      ? `${target} is set to ${value}, the value of ${source}`
      : `${target} takes ${value} from ${source}`;
  }
  if (source) return `${value} is copied from ${source} to ${target}`;
  if (write.declares) {
    const isBare = write.value === undefined && state.events.length === 1;
    return isBare ? `${target} has no value yet` : `${target} is set to ${value}`;
  }
  if (Object.is(write.previous, write.value)) return `${target} stays ${value}`;
  const hadValue = write.previous !== undefined && typeof write.previous !== "object";
  return hadValue
    ? `${target} changes from ${say(state, write.previous)} to ${value}`
    : `${target} is set to ${value}`;
}

function sourceOf(state: State, { from }: Write): string | undefined {
  if (from?.kind === "variable") return code(from.name);
  const read = eventsOf(state, "read").find(({ place }) => samePlace(place, from));
  return read?.label ? code(read.label) : undefined;
}

function isNew(state: State, object: HeapObject): boolean {
  return object.life.bornAt === state.step;
}

function noun({ type }: HeapObject): string {
  return type === "other" ? "object" : type;
}

function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  if (a?.kind === "variable" && b?.kind === "variable") return a.name === b.name;
  if (a?.kind === "item" && b?.kind === "item") return a.object === b.object && a.index === b.index;
  return a?.kind === "entry" && b?.kind === "entry" && a.object === b.object && a.key === b.key;
}
