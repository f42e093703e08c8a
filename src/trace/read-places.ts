/** Between the log's containers and slots, and the places that a view sees. */
import { OBJECT_TYPES, type StoredType } from "./codes.ts";
import type { IntList } from "./int-list.ts";
import { LENGTH_SLOT, entryOfSlot } from "./log.ts";
import type { ProgramMap, VariableMap } from "./program-map.ts";
import type { Shape } from "./shape.ts";
import type { Place, Value } from "./state.ts";

/** As much of an `IndexedLog` as it takes to name a place, which it needs for decoding a pointer. */
export interface Records {
  program: ProgramMap;
  log: IntList;
  constants: string[];
  recordOf(id: number): number;
  shapeOf(id: number): Shape | undefined;
  firstStore(id: number, slot: number): number | undefined;
  codeOf(store: number | undefined): number;
  addressAt(at: number): number;
  decode(code: number): Value;
}

export function typeOf(store: Records, id: number): StoredType {
  return OBJECT_TYPES[store.log.get(store.recordOf(id) + 2)];
}

export function nameOf(store: Records, id: number): string {
  const name = store.decode(store.log.get(store.recordOf(id) + 3));
  return typeof name === "number" ? store.program.variables[name].name : String(name ?? "");
}

function declarationOf(store: Records, frame: number, slot: number): VariableMap {
  const { functions, variables } = store.program;
  return variables[functions[store.log.get(store.recordOf(frame) + 2)].slots[slot]];
}

export function placeOfKey(store: Records, object: number, key: Value): Place {
  if (object < 0) return placeOfSlot(store, object, Number(key));
  const isIndexed = ["array", "block"].includes(typeOf(store, object));
  return isIndexed && typeof key === "number"
    ? { kind: "item", object, index: key }
    : { kind: "entry", object, key };
}

export function placeOfSlot(store: Records, id: number, slot: number): Place {
  if (id < 0)
    return { kind: "variable", name: declarationOf(store, id, slot).name, frame: -id, slot };
  if (typeOf(store, id) === "cell") return { kind: "variable", name: nameOf(store, id) };
  if (slot === LENGTH_SLOT) return placeOfKey(store, id, "length");
  if (slot >= 0) return placeOfKey(store, id, slot);
  const field = store.shapeOf(id)?.fields?.[entryOfSlot(slot)];
  return placeOfKey(
    store,
    id,
    field?.name ?? store.decode(store.codeOf(store.firstStore(id, slot + 1))),
  );
}

/** The type that a slot was declared with. */
export function typeOfSlot(store: Records, id: number, slot: number): string | undefined {
  if (id < 0) return declarationOf(store, id, slot).type;
  const shape = store.shapeOf(id);
  if (!shape || slot === LENGTH_SLOT) return undefined;
  return ((slot < 0 && shape.fields?.[entryOfSlot(slot)]) || shape.item)?.type;
}
