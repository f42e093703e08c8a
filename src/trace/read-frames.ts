import { EMPTY } from "./codes.ts";
import { KIND_BITS, ROOT_FRAME } from "./log.ts";
import type { FunctionMap, Subscript } from "./program-map.ts";
import { once, withLazy } from "./read-lazily.ts";
import { readObject, typeOf } from "./read-objects.ts";
import type { Frame, Position, Value, Variable } from "./state.ts";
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
function variableStore(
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

function subscripted(store: IndexedLog, call: number, subscript: Subscript, end: number): number[] {
  const inScope = functionOf(store, call).slots.includes(subscript.variable);
  const home = inScope ? call : store.recordOf(ROOT_FRAME);
  const slot = functionOf(store, home).slots.indexOf(subscript.variable);
  const idOf = (value: Value): number | undefined =>
    typeof value === "object" && value?.kind === "reference" ? value.id : undefined;

  let id =
    slot < 0 ? undefined : idOf(store.decode(store.codeOf(variableStore(store, home, slot, end))));
  for (const field of subscript.fields) {
    if (id === undefined) break;
    const entries = readObject(store, id, end).entries();
    id = idOf(entries.find((entry) => entry.key === field)?.slot.value);
  }
  return id !== undefined && ["array", "block"].includes(typeOf(store, id)) ? [id] : [];
}

/** The initialised variables of a frame whose declarations pass a test. */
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
    const { name, isParameter = false } = declaration;
    const [value, identity] = [store.decode(store.codeOf(last)), store.log.get(last + 4)];
    variables.push({
      value,
      identity,
      changedAt: store.stepOf(last),
      order: last,
      name,
      isParameter,
      indexes,
    });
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
export function readArguments(store: IndexedLog, call: number): { name: string; value: Value }[] {
  return functionOf(store, call).slots.flatMap((id, slot) => {
    const { name, owner, isParameter, inCell } = store.program.variables[id];
    if (!isParameter || owner !== store.log.get(call + 2)) return [];
    let code = store.codeOf(store.firstStore(store.log.get(call + 1), slot));
    if (inCell && code !== EMPTY) code = store.codeOf(store.firstStore(code >> 2, 0));
    return [{ name, value: store.decode(code) }];
  });
}
