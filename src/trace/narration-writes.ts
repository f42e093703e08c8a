import { pointee, pointsTo } from "./narration-pointers.ts";
import { code, eventsOf, named, say, type EventOf } from "./narration-words.ts";
import { nameOfPlace, samePlace } from "./places.ts";
import type { HeapObject, State } from "./state.ts";
import type { Trace } from "./trace.ts";
import { isEmptySlot, isInline, objectOf, pointerIn, scalarIn } from "./values.ts";

type Write = EventOf<"write">;

/** A clause for each assignment that the program itself made, or one for a swap. */
export function describeWrites(trace: Trace, state: State): string[] {
  const writes = ownWrites(state);
  const [first, second] = writes;
  if (writes.length === 2 && isSwap(first, second)) {
    const pair = [first, second].map((write) =>
      // An object that sits inside its place shows what it holds now.
      isInline(write.value)
        ? code(write.label)
        : named(state, write.label, write.previous, write.type),
    );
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

/** Whether two places have just traded values, in one statement, in three, or by a built-in. */
export function completesSwap(trace: Trace, state: State): boolean {
  const [first, second, third] = eventsOf(state, "write");
  if (!first || third) return false;
  if (!second) return swapPartner(trace, state.step, first) !== undefined;
  // A built-in does not say where its values came from.
  const trades = Object.is(first.value, second.previous) && Object.is(second.value, first.previous);
  return (
    isSwap(first, second) || (first.label === "" && trades && first.identity !== second.identity)
  );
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
  const target = targetOf(state, write);
  const source = sourceOf(state, write);
  const object = objectOf(state, write.value);
  const value = say(state, write.value, write.type);
  const pointer = pointerIn(write.value);
  if (pointer?.pointerKind === "alias")
    return `${target} is another name for ${pointee(state, pointer)}`;
  if (pointer && object?.layout?.allocator) {
    const points = `${target} ${write.declares ? "" : "now "}points to`;
    if (isNew(state, object) && state.events.filter(({ kind }) => kind === "alloc").length === 1)
      return `${points} it`;
    if (source && object.type === "block") return `${points} the same block as ${source}`;
  }
  if (pointer)
    return `${target} ${pointsTo(state, pointer, write.declares ? "points" : "now points")}`;
  if (isEmptySlot(write.value)) return `${target} has no value yet`;
  if (object?.type === "function") return `${target} is a function`;
  if (object && isInline(write.value)) {
    if (source) return `${target} ${write.declares ? "is" : "becomes"} a copy of ${source}`;
    if (!write.declares) return `${target} becomes ${value}`;
    return isUnset(state, object)
      ? `${target} is made, with no values yet`
      : `${target} starts as ${value}`;
  }

  if (object) {
    const refers = `${target} ${write.declares ? "" : "now "}refers to`;
    // After `node = node.next`, `node.next` is something else.
    if (source?.startsWith(`\`${write.label}.`))
      return `${refers} the ${noun(object)} that was ${source}`;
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
  const { previous } = write;
  const hadValue = (previous !== undefined && typeof previous !== "object") || scalarIn(previous);
  return hadValue
    ? `${target} changes from ${say(state, previous, write.type)} to ${value}`
    : `${target} is set to ${value}`;
}

/** A variable that is written through a pointer or a second name is given its own name too. */
function targetOf(state: State, { label, place, type }: Write): string {
  const isIndirect =
    type !== undefined &&
    (place.kind === "variable" ||
      label.startsWith("*") ||
      (place.kind === "item" && /^\w+$/.test(label)));
  const name = isIndirect ? nameOfPlace(state, place) : undefined;
  return name === undefined || name === label
    ? code(label)
    : `${code(label)} (which is ${code(name)})`;
}

function isUnset(state: State, object: HeapObject): boolean {
  const [first = object.entries(1)[0]?.slot] = object.items(0, 1);
  const inner = first && isInline(first.value) ? objectOf(state, first.value) : undefined;
  if (inner) return isUnset(state, inner);
  const slots = [...object.items(0, 8), ...object.entries(8).map(({ slot }) => slot)];
  return slots.length > 0 && slots.every(({ value }) => isEmptySlot(value));
}

function sourceOf(state: State, { from }: Write): string | undefined {
  if (from?.kind === "variable") return code(from.name);
  const read = eventsOf(state, "read").find(({ place }) => samePlace(place, from));
  if (read?.label) return code(read.label);
  // Only a place with a layout has a name of its own.
  const name = from && state.object(from.object).layout && nameOfPlace(state, from);
  return name ? code(name) : undefined;
}

function isNew(state: State, object: HeapObject): boolean {
  return object.life.bornAt === state.step;
}

function noun({ type }: HeapObject): string {
  return type === "other" ? "object" : type;
}
