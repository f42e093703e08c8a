import { EMPTY, isObjectCode } from "./codes.ts";
import { LENGTH_SLOT, Layout, keySlot, slotAfter, valueSlot } from "./log.ts";
import { nameOf, placeOfSlot, typeOf, typeOfSlot } from "./read-places.ts";
import type { HeapObject, Life, ObjectLayout, ObjectType, Place, Slot } from "./state.ts";
import type { IndexedLog } from "./indexed-log.ts";

export function lengthOf(store: IndexedLog, id: number, end: number): number {
  const length = store.decode(store.code(id, LENGTH_SLOT, end));
  return typeof length === "number" ? length : 0;
}

/** The size of an allocated object. One that is no array counts as one slot. */
export function slotsOf(store: IndexedLog, id: number): number {
  return typeOf(store, id) === "block" ? lengthOf(store, id, Infinity) : 1;
}

export function lifeOf(store: IndexedLog, id: number): Life {
  return {
    bornAt: store.stepOf(store.recordOf(id)),
    freedAt: store.endOf(id),
    lostAt: store.lostAt(id),
  };
}

function layoutOf(store: IndexedLog, id: number, end: number): ObjectLayout | undefined {
  const shape = store.shapeOf(id);
  if (!shape) return undefined;
  const address = store.address(id, Layout.Address, end) ?? 0;
  const capacity = store.lastStore(id, Layout.Capacity, end);
  const owner = store.lastStore(id, Layout.Owner, end);
  return {
    ...shape,
    address,
    itemsAt: store.address(id, Layout.Items, end) ?? address,
    capacity: capacity && store.log.get(capacity + 3),
    owner:
      owner === undefined
        ? undefined
        : placeOfSlot(store, store.log.get(owner + 3), store.log.get(owner + 4)),
  };
}

const typed = (slot: Slot, type: string | undefined): Slot => (type ? { ...slot, type } : slot);

/** An object as it stood at log offset `end`. */
export function readObject(store: IndexedLog, id: number, end: number): HeapObject {
  if (store.recordOf(id) < 0) {
    throw new RangeError(`The trace has no object ${id}.`);
  }
  const type = typeOf(store, id) as ObjectType;
  const length = lengthOf(store, id, end);
  const layout = layoutOf(store, id, end);
  /** Several parts of a picture read the same items. */
  const known: Slot[] = [];
  return {
    id,
    type,
    name: nameOf(store, id),
    length,
    life: lifeOf(store, id),
    layout,
    items(from = 0, to = length) {
      const slots = [];
      for (let index = Math.max(from, 0); index < Math.min(to, length); index++) {
        slots.push((known[index] ??= typed(store.item(id, index, end), layout?.item?.type)));
      }
      return slots;
    },
    entries(limit = Infinity) {
      const fields = layout?.fields ?? [];
      const entries: ReturnType<HeapObject["entries"]> = fields
        .slice(0, limit)
        .map(({ name, type }, entry) => ({
          key: name,
          slot: typed(store.item(id, valueSlot(entry), end), type),
        }));
      const isOrdered =
        type !== "array" &&
        type !== "block" &&
        store.lastStore(id, slotAfter(-1), end) !== undefined;
      const after = (entry: number): number =>
        isOrdered ? store.code(id, slotAfter(entry), end) >> 2 : entry + 1;
      for (let entry = after(fields.length - 1); ; entry = after(entry)) {
        const key = entry < 0 ? EMPTY : store.code(id, keySlot(entry), end);
        if (key === EMPTY || entries.length >= limit) return entries;
        let last = store.lastStore(id, valueSlot(entry), end);
        const code = store.codeOf(last);
        const isCell = isObjectCode(code) && typeOf(store, code >> 2) === "cell";
        if (isCell) {
          last = type === "function" ? store.lastStore(code >> 2, 0, end) : undefined;
        }
        if (store.codeOf(last) === EMPTY) continue;
        const name = isCell ? nameOf(store, code >> 2) : store.decode(key);
        entries.push({ key: name, slot: typed(store.slot(last), layout?.item?.type) });
      }
    },
  };
}

/** What a place held at log offset `end`. A frame that has returned keeps its last values. */
export function readPlace(store: IndexedLog, place: Place, end: number): Slot | undefined {
  if (place.kind === "variable") {
    if (place.frame === undefined || place.slot === undefined) return undefined;
    const last = store.lastStore(-place.frame, place.slot, end);
    if (store.codeOf(last) === EMPTY) return undefined;
    return typed(store.slot(last), typeOfSlot(store, -place.frame, place.slot));
  }
  const object = readObject(store, place.object, end);
  if (place.kind === "entry") return object.entries().find(({ key }) => key === place.key)?.slot;
  return Number.isInteger(place.index) ? object.items(place.index, place.index + 1)[0] : undefined;
}
