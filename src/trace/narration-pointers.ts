/** Pointers, second names and allocation, in words. */
import { code, count, say } from "./narration-words.ts";
import { nameOfKey, nameOfPointee, rootOf, standingOf } from "./places.ts";
import type { HeapObject, Pointer, State } from "./state.ts";
import { hasItems, objectOf } from "./values.ts";

/** The place that a pointer or a second name stands for: "`x`", "`x` in `main`", "the new `Node`". */
export function pointee(state: State, pointer: Pointer): string {
  const object = objectOf(state, pointer);
  if (object && !object.layout?.owner) return unnamed(state, object);
  const name = nameOfPointee(state, pointer);
  const { place } = pointer;
  if (name !== undefined) return code(name) + homeOf(state, pointer, name);
  if (place?.kind === "item")
    return `item ${place.index} of ${unnamed(state, state.object(place.object))}`;
  if (place?.kind === "entry")
    return `${code(nameOfKey(place.key))} in ${unnamed(state, state.object(place.object))}`;
  return object ? unnamed(state, object) : "an unknown place";
}

function unnamed(state: State, object: HeapObject): string {
  const { life, layout } = object;
  const type = code((layout?.isSingle ? layout.item?.type : layout?.type) ?? object.name);
  const noun = object.type === "block" && hasItems(object) ? "block" : type;
  if ((life.freedAt ?? Infinity) <= state.step) return `the freed ${noun}`;
  if (!layout?.allocator && !layout?.owner) return `a temporary ${noun}`;
  if (life.bornAt === state.step) return `the new ${noun}`;
  const [first] = object.entries(1);
  const isPlain =
    first && (typeof first.slot.value !== "object" || first.slot.value?.kind === "scalar");
  return `the ${noun}${isPlain ? ` that holds ${say(state, first.slot.value, first.slot.type)}` : ""}`;
}

/** Which call a variable belongs to, if the running one has another of that name. */
function homeOf(state: State, { place, object }: Pointer, name: string): string {
  const root = place?.kind === "variable" ? place : rootOf(state, place?.object ?? object ?? 0);
  const running = state.returning ?? state.frameAt(state.depth);
  if (!("kind" in root) || root.frame === running.id) return "";
  if (!running.variables.some((variable) => variable.name === name)) return "";
  const home = state.stack.find(({ id }) => id === root.frame)?.name;
  return home && home !== running.name ? ` in ${code(home)}` : " in the caller";
}

/** "points to `x`", for a sentence whose subject is the pointer. */
export function pointsTo(state: State, pointer: Pointer, verb = "points"): string {
  const standing = standingOf(state, pointer);
  const { place } = pointer;
  if (standing === "past-end" && place?.kind === "item") {
    const array = pointee(state, { ...pointer, place: undefined, object: place.object });
    return `${verb} just past the end of ${array}`;
  }
  const notes = {
    ended: ", which has ended",
    outside: ", which is outside the array",
    moved: ", which has moved",
  };
  return `${verb} to ${pointee(state, pointer)}${standing in notes ? notes[standing as keyof typeof notes] : ""}`;
}

export function describeAllocation(
  state: State,
  { kind, object: id }: { kind: string; object: number },
): string {
  const object = state.object(id);
  const { layout } = object;
  const { make, release } = layout?.allocator ?? { make: "alloc", release: "free" };
  if (object.type === "block" && hasItems(object)) {
    const block = `block of ${count(object.length, "slot")}`;
    return kind === "alloc"
      ? `${code(make)} makes a ${block}`
      : `${code(release)} releases the ${block}`;
  }
  const type = (layout?.isSingle ? layout.item?.type : layout?.type) ?? object.name;
  return kind === "alloc"
    ? `${code(make)} makes one ${code(type)}`
    : `${code(release)} releases the ${code(type)}`;
}
