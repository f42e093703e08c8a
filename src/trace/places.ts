/** What a pointer leads to, and what a program would call a place. */
import type { HeapObject, Place, Pointer, State, Value } from "./state.ts";
import { isInside, pointerIn, referenceIn, scalarIn } from "./values.ts";

/**
 * `ended`: it was in a variable that has gone. `moved`: it was an item of a vector that has taken new
 * room. `outside`: it is further out of its array than one past the end.
 */
export type Standing = "live" | "past-end" | "outside" | "freed" | "ended" | "moved" | "unknown";

export function standingOf(state: State, { place, object, address }: Pointer): Standing {
  if (!place) return object === undefined ? "unknown" : standingOfObject(state, object);
  const standing = standingOfPlace(state, place);
  if (standing !== "live" || place.kind !== "item") return standing;
  const array = state.object(place.object);
  const { capacity, itemsAt = 0, item } = array.layout ?? {};
  if (capacity !== undefined && item && itemsAt + place.index * item.size !== address)
    return "moved";
  if (isInside(array, place.index)) return "live";
  return place.index === array.length ? "past-end" : "outside";
}

export const dangles = (standing: Standing): boolean =>
  ["freed", "ended", "moved"].includes(standing);

function standingOfPlace(state: State, place: Place): Standing {
  if (place.kind !== "variable") return standingOfObject(state, place.object);
  return state.slotAt(place) ? "live" : "ended";
}

function standingOfObject(state: State, id: number): Standing {
  const { life, layout } = state.object(id);
  if ((life.freedAt ?? Infinity) <= state.step)
    return layout?.allocator || !layout ? "freed" : "ended";
  if (!layout?.owner) return "live";
  const standing = standingOfPlace(state, layout.owner);
  const isReplaced = standing === "live" && referenceIn(state.slotAt(layout.owner)?.value) !== id;
  return isReplaced ? "ended" : standing;
}

/** The variable, or the object with no owner, that an object lies within or is. */
export function rootOf(state: State, id: number): (Place & { kind: "variable" }) | HeapObject {
  const object = state.object(id);
  const owner = object.layout?.owner;
  if (!owner) return object;
  return owner.kind === "variable" ? owner : rootOf(state, owner.object);
}

/** Such as `x`, `a[2]` or `head->next`. A place in the heap has a name only if a variable leads to it. */
export function nameOfPlace(state: State, place: Place): string | undefined {
  if (place.kind === "variable") return place.name;
  const whole = nameOfObject(state, place.object);
  const base = whole ?? nameOfPointerTo(state, place.object);
  const { type, layout } = state.object(place.object);
  if (base === undefined) return undefined;
  if (place.kind === "item") return layout?.isSingle ? `*${base}` : `${base}[${place.index}]`;
  const { key } = place;
  if (type === "object") return `${base}${whole ? "." : "->"}${nameOfKey(key)}`;
  return `${base}[${typeof key === "string" ? JSON.stringify(key) : nameOfKey(key)}]`;
}

/** A map's key may be an object or a pointer, which is too long for part of a name. */
export const nameOfKey = (key: Value): string =>
  typeof key !== "object" || key === null ? String(key) : (scalarIn(key)?.text ?? "…");

/** The name of the place that an object sits inside. */
export function nameOfObject(state: State, id: number): string | undefined {
  const owner = state.object(id).layout?.owner;
  return owner && nameOfPlace(state, owner);
}

export function nameOfPointee(state: State, { place, object }: Pointer): string | undefined {
  if (place) return nameOfPlace(state, place);
  return object === undefined ? undefined : nameOfObject(state, object);
}

/** The innermost calls are looked in, and no more: a stack can be thousands deep. */
const FRAMES_LOOKED_IN = 3;

function nameOfPointerTo(state: State, id: number): string | undefined {
  for (let depth = state.depth; depth >= Math.max(0, state.depth - FRAMES_LOOKED_IN); depth--) {
    const found = state
      .frameAt(depth)
      .variables.find(({ value }) => pointerIn(value)?.object === id);
    if (found) return found.name;
  }
  return undefined;
}

export function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  if (a?.kind === "variable" && b?.kind === "variable")
    return a.name === b.name && a.frame === b.frame;
  if (a?.kind === "item" && b?.kind === "item") return a.object === b.object && a.index === b.index;
  return a?.kind === "entry" && b?.kind === "entry" && a.object === b.object && a.key === b.key;
}
