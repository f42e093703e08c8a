/**
 * Values as text, with their sharing and cycles: how they enter and leave a sandbox. This file runs
 * inside TypeScript's sandbox too, so it imports nothing.
 */

/** Taken before a program can replace it. */
const { parse } = JSON;

export type Shape =
  | "array"
  | "block"
  | "typedArray"
  | "object"
  | "map"
  | "set"
  | "function"
  | "ref"
  | "date"
  | "regExp"
  | "error"
  | "opaque";

/** What JSON cannot hold is a tag and a detail. An `object` is an index into `things`. */
export type Datum =
  | string
  | number
  | boolean
  | null
  | { tag: "undefined" | "number" | "bigint" | "symbol" | "accessor"; detail: string }
  | { tag: "object"; detail: number };

export type Pair = { key: Datum; value: Datum };

export interface Thing {
  shape: Shape;
  /** Missing for an object with no prototype. */
  name?: string;
  /** The length of an array, or the size of a `Map` or `Set`. */
  size: number;
  /** A date's time, a pattern, an error's name and message, or the start of a function's text. */
  text: string;
  /** An array's items before its first hole. The rest are members, which cost much more to make. */
  items: Datum[];
  members: Pair[];
  properties: Pair[];
}

export interface Flat {
  values: Datum[];
  things: Thing[];
}

function emptyThing({ shape, name = "", size, text }: Thing): object | string {
  const constructors = globalThis as unknown as Record<string, new (from: unknown) => object>;
  switch (shape) {
    case "typedArray":
      return new constructors[
        /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(name) ? name : "Array"
      ](size);
    case "array":
    case "block":
      return new Array<unknown>(size);
    case "map":
      return new Map();
    case "set":
      return new Set();
    case "date":
      return new Date(Number(text));
    case "regExp":
      return new RegExp(
        text.slice(1, text.lastIndexOf("/")),
        text.slice(text.lastIndexOf("/") + 1),
      );
    case "error":
      return new Error(text.slice(text.indexOf(": ") + 2));
    case "function":
      return `[Function: ${name || "(anonymous)"}]`;
    default:
      return {};
  }
}

/** Instances come back as plain objects, and functions as their names. */
export function unflatten(text: string): unknown[] {
  const { values, things } = parse(text) as Flat;
  const objects = things.map(emptyThing);
  function valueOf(datum: Datum): unknown {
    if (typeof datum !== "object" || datum === null) return datum;
    if (datum.tag === "object") return objects[datum.detail];
    if (datum.tag === "number") return Number(datum.detail);
    if (datum.tag === "bigint") return BigInt(datum.detail);
    return datum.tag === "symbol" ? `Symbol(${datum.detail})` : undefined;
  }
  things.forEach(({ items, members, properties }, index) => {
    const object = objects[index];
    if (typeof object === "string") return;
    for (let at = 0; at < items.length; at++) (object as unknown[])[at] = valueOf(items[at]);
    for (const { key, value } of members) {
      if (object instanceof Map) object.set(valueOf(key), valueOf(value));
      else if (object instanceof Set) object.add(valueOf(value));
      else (object as unknown[])[key as number] = valueOf(value);
    }
    for (const { key, value } of properties) {
      // Defined rather than assigned, so that a key of "__proto__" stays a key.
      const descriptor = {
        value: valueOf(value),
        enumerable: true,
        writable: true,
        configurable: true,
      };
      Reflect.defineProperty(object, valueOf(key) as string, descriptor);
    }
  });
  return values.map(valueOf);
}
