/** A call's arguments in a link, where JSON would lose their sharing, cycles, `Map`s or `NaN`s. */
import { unflatten, type Datum, type Flat, type Thing } from "../machine/flat-values.ts";

const SHAPES = ["array", "object", "map", "set"];

/** Gives nothing for arguments that JSON keeps as they are. */
export function flatArguments(args: unknown[]): Flat | undefined {
  const indexes = new Map<object, number>();
  let survivesJson = true;
  const datumOf = (value: unknown): Datum => {
    if (typeof value === "object" && value !== null) {
      if (indexes.has(value) || value instanceof Map || value instanceof Set) survivesJson = false;
      if (!indexes.has(value)) indexes.set(value, indexes.size);
      return { tag: "object", detail: indexes.get(value) ?? 0 };
    }
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (Number.isFinite(value) && !Object.is(value, -0)) return Number(value);
    survivesJson = false;
    const tag = typeof value;
    const detail = Object.is(value, -0) ? "-0" : String(value);
    return { tag: tag === "number" || tag === "bigint" ? tag : "undefined", detail };
  };
  const pairsOf = (entries: Iterable<[unknown, unknown]>) =>
    Array.from(entries, ([key, value]) => ({ key: datumOf(key), value: datumOf(value) }));
  const thingOf = (object: object): Thing => {
    const empty = { size: 0, text: "", items: [], members: [], properties: [] };
    if (Array.isArray(object))
      return { ...empty, shape: "array", items: Array.from(object, datumOf) };
    if (object instanceof Map) return { ...empty, shape: "map", members: pairsOf(object) };
    if (object instanceof Set)
      return { ...empty, shape: "set", members: pairsOf(object.entries()) };
    return { ...empty, shape: "object", properties: pairsOf(Object.entries(object)) };
  };
  const values = args.map(datumOf);
  // The map grows as it is walked, so a long list needs no deep recursion.
  const things = Array.from(indexes.keys(), thingOf);
  return survivesJson ? undefined : { values, things };
}

/** Takes a stranger's data, and gives nothing if it is not what `flatArguments` writes. */
export function readFlatArguments(data: unknown): unknown[] | undefined {
  // A size, or a far index, would make a huge array from a few bytes.
  const isPlain = ({ shape, size, items, members, properties }: Thing): boolean =>
    SHAPES.includes(shape) &&
    size === 0 &&
    Array.isArray(items) &&
    (shape === "map" || shape === "set" || members.length === 0) &&
    (shape === "object" || properties.length === 0);
  try {
    return (data as Flat).things.every(isPlain) ? unflatten(JSON.stringify(data)) : undefined;
  } catch {
    return undefined;
  }
}
