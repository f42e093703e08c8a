import type { Datum, Flat, Thing } from "./flat-values.ts";

/** Writes primitives, arrays and plain objects as `unflatten` reads them. */
export function flattenPlain(values: unknown[]): string {
  const indexes = new Map<object, number>();

  function datum(value: unknown): Datum {
    if (value === undefined) return { tag: "undefined", detail: "" };
    if (typeof value === "bigint") return { tag: "bigint", detail: String(value) };
    if (typeof value === "number" && !Number.isFinite(value))
      return { tag: "number", detail: String(value) };
    if (typeof value !== "object" || value === null) return value as Datum;
    if (!indexes.has(value)) indexes.set(value, indexes.size);
    return { tag: "object", detail: indexes.get(value) ?? 0 };
  }

  const flat: Flat = { values: values.map(datum), things: [] };
  for (const object of indexes.keys()) {
    const thing: Thing = {
      shape: "object",
      name: "",
      size: 0,
      text: "",
      items: [],
      members: [],
      properties: [],
    };
    if (Array.isArray(object)) {
      Object.assign(thing, { shape: "array", size: object.length });
      object.forEach((item, key) => {
        if (key === thing.items.length) thing.items.push(datum(item));
        else thing.members.push({ key, value: datum(item) });
      });
    } else {
      thing.properties = Object.entries(object).map(([key, value]) => ({
        key,
        value: datum(value),
      }));
    }
    flat.things.push(thing);
  }
  return JSON.stringify(flat);
}
