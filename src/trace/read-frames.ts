import { EMPTY, UNSET, objectCode } from "./codes.ts";
import { KIND_BITS, ROOT_FRAME, addressSlot } from "./log.ts";
import type { FunctionMap, Subscript } from "./program-map.ts";
import { once, withLazy } from "./read-lazily.ts";
import { readObject, readPlace } from "./read-objects.ts";
import { typeOf } from "./read-places.ts";
import type { Argument, Frame, Position, Value, Variable } from "./state.ts";
import { pointerIn, referenceIn } from "./values.ts";
import type { IndexedLog } from "./indexed-log.ts";

/** Frames are named by the offset of their Call record. */
export const callerOf = (store: IndexedLog, call: number): number => store.log.get(call + 3);
export const callSiteOf = (store: IndexedLog, call: number): number =>
  store.log.get(call) >> KIND_BITS;
export const functionOf = (store: IndexedLog, call: number): FunctionMap =>
  store.program.functions[store.log.get(call + 2)];

export function positionOf(store: IndexedLog, site: number): Position {
  const { file, line } = store.program.sites[site];
  return { file: store.program.files[file].name, line };
}

/** The last store to a frame's variable, looking through its cell if it has one. */
export function variableStore(
  store: IndexedLog,
  call: number,
  slot: number,
  end: number,
): number | undefined {
  const last = store.lastStore(store.log.get(call + 1), slot, end);
  const code = store.codeOf(last);
  if (code === EMPTY) return undefined;
  const { inCell } = store.program.variables[functionOf(store, call).slots[slot]];
  return inCell ? store.lastStore(code >> 2, 0, end) : last;
}

/** For a second name, the value at its place. It is no copy, so it takes no identity. */
function throughAlias(
  store: IndexedLog,
  value: Value,
  end: number,
): Pick<Variable, "value" | "alias"> {
  const alias = pointerIn(value);
  if (alias?.pointerKind !== "alias") return { value };
  if (!alias.place && alias.object) return { alias, value: store.decode(objectCode(alias.object)) };
  const slot = alias.place && readPlace(store, alias.place, end);
  return slot ? { alias, value: slot.value } : { alias, value: store.decode(UNSET) };
}

function subscripted(store: IndexedLog, call: number, subscript: Subscript, end: number): number[] {
  const inScope = functionOf(store, call).slots.includes(subscript.variable);
  const home = inScope ? call : store.recordOf(ROOT_FRAME);
  const slot = functionOf(store, home).slots.indexOf(subscript.variable);
  const idOf = (value: Value): number | undefined =>
    referenceIn(throughAlias(store, value, end).value);

  let id =
    slot < 0 ? undefined : idOf(store.decode(store.codeOf(variableStore(store, home, slot, end))));
  for (const field of subscript.fields) {
    if (id === undefined) break;
    const entries = readObject(store, id, end).entries();
    id = idOf(entries.find((entry) => entry.key === field)?.slot.value);
  }
  return id !== undefined && ["array", "block"].includes(typeOf(store, id)) ? [id] : [];
}

/** The variables in scope in a frame whose declarations pass a test. */
export function readVariables(
  store: IndexedLog,
  call: number,
  end: number,
  wanted: (declaration: { owner: number; file: number }) => boolean,
): Variable[] {
  const variables: Variable[] = [];
  /** Most variables are subscripts of the same one or two arrays. */
  const arrays = new Map<string, number[]>();
  functionOf(store, call).slots.forEach((id, slot) => {
    const declaration = store.program.variables[id];
    const last = wanted(declaration) ? variableStore(store, call, slot, end) : undefined;
    if (last === undefined) return;
    const indexes: Variable["indexes"] = [];
    for (const subscript of declaration.indexes ?? []) {
      const { variable, fields, depth } = subscript;
      const key = `${variable} ${fields}`;
      if (!arrays.has(key)) arrays.set(key, subscripted(store, call, subscript, end));
      for (const array of arrays.get(key) ?? []) {
        if (!indexes.some((use) => use.array === array && use.depth === depth))
          indexes.push({ array, depth });
      }
    }
    const { name, isParameter = false, type, size } = declaration;
    const [value, identity] = [store.decode(store.codeOf(last)), store.log.get(last + 4)];
    const variable: Variable = {
      value,
      identity,
      changedAt: store.stepOf(last),
      order: last,
      name,
      isParameter,
      indexes,
    };
    if (type === undefined) return void variables.push(variable);
    const address = store.address(store.log.get(call + 1), addressSlot(slot), end);
    variables.push({ ...variable, slot, type, size, address, ...throughAlias(store, value, end) });
  });
  return variables;
}

/** A deep stack has hundreds of frames, and most readers want the variables of just a few. */
export function readFrame(store: IndexedLog, call: number, site: number, end: number): Frame {
  const own = store.log.get(call + 2);
  const { file, line } = positionOf(store, site);
  const known = { file, line, id: -store.log.get(call + 1), name: functionOf(store, call).name };
  return withLazy(known, {
    variables: once(() =>
      readVariables(store, call, end, ({ owner, file }) =>
        own === 0 ? file === 0 : owner === own,
      ),
    ),
    captured: once(() => readVariables(store, call, end, ({ owner }) => owner !== own)),
  });
}

/** The values that a call's parameters were first given. */
export function readArguments(store: IndexedLog, call: number): Argument[] {
  return functionOf(store, call).slots.flatMap((id, slot) => {
    const { name, owner, isParameter, inCell, type } = store.program.variables[id];
    if (!isParameter || owner !== store.log.get(call + 2)) return [];
    const first = store.firstStore(store.log.get(call + 1), slot);
    let code = store.codeOf(first);
    if (inCell && code !== EMPTY) code = store.codeOf(store.firstStore(code >> 2, 0));
    return [{ name, type, ...throughAlias(store, store.decode(code), first ?? call) }];
  });
}
