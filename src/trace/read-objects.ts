import { EMPTY, OBJECT_TYPES, isObjectCode, type StoredType } from "./codes.ts";
import { LENGTH_SLOT, keySlot, valueSlot } from "./log.ts";
import type { HeapObject, Life, ObjectType, Slot } from "./state.ts";
import type { IndexedLog } from "./indexed-log.ts";

export function typeOf(store: IndexedLog, id: number): StoredType {
  return OBJECT_TYPES[store.log.get(store.recordOf(id) + 2)];
}

export function nameOf(store: IndexedLog, id: number): string {
  const name = store.decode(store.log.get(store.recordOf(id) + 3));
  return typeof name === "number" ? store.program.variables[name].name : String(name ?? "");
}

export function lengthOf(store: IndexedLog, id: number, end: number): number {
  const length = store.decode(store.code(id, LENGTH_SLOT, end));
  return typeof length === "number" ? length : 0;
}

export function lifeOf(store: IndexedLog, id: number): Life {
  return {
    bornAt: store.stepOf(store.recordOf(id)),
    freedAt: store.endOf(id),
    lostAt: store.lostAt(id),
  };
}

/** An object as it stood at log offset `end`. */
export function readObject(store: IndexedLog, id: number, end: number): HeapObject {
  if (store.recordOf(id) < 0) {
    throw new RangeError(`The trace has no object ${id}.`);
  }
  const type = typeOf(store, id) as ObjectType;
  const length = lengthOf(store, id, end);
  /** Several parts of a picture read the same items. */
  const known: Slot[] = [];
  return {
    id,
    type,
    name: nameOf(store, id),
    length,
    life: lifeOf(store, id),
    items(from = 0, to = length) {
      const slots = [];
      for (let index = Math.max(from, 0); index < Math.min(to, length); index++) {
        slots.push((known[index] ??= store.item(id, index, end)));
      }
      return slots;
    },
    entries(limit = Infinity) {
      const entries = [];
      for (let entry = 0; ; entry++) {
        const key = store.code(id, keySlot(entry), end);
        if (key === EMPTY || entries.length >= limit) return entries;
        let last = store.lastStore(id, valueSlot(entry), end);
        const code = store.codeOf(last);
        const isCell = isObjectCode(code) && typeOf(store, code >> 2) === "cell";
        if (isCell) {
          last = type === "function" ? store.lastStore(code >> 2, 0, end) : undefined;
        }
        if (store.codeOf(last) === EMPTY) continue;
        const name = isCell ? nameOf(store, code >> 2) : store.decode(key);
        entries.push({ key: name, slot: store.slot(last) });
      }
    },
  };
}
