/** Writes values as `flat-values.ts` reads them. It runs on both sides of the sandbox wall. */
import type { Datum, Flat, Pair, Shape, Thing } from "../../flat-values.ts";
import {
  apply,
  bare,
  bareList,
  descriptionOf,
  getOwnPropertyDescriptor,
  hasOwn,
  stringify,
  timeOf,
  toText,
} from "./originals.ts";
import {
  eachItem,
  eachMember,
  eachProperty,
  holdsValue,
  isIndexed,
  isObject,
  lengthOf,
  nameOf,
  shapeOf,
} from "./reflection.ts";

/** For printing: how deep and how far to look. Without one, all is copied and getters are run. */
export interface Glance {
  depth: number;
  members: number;
}

const OriginalMap = Map;
const { get: mapGet, set: mapSet } = Map.prototype;

function textOf(object: object, shape: Shape): string {
  if (shape === "date") return `${timeOf(object as Date)}`;
  if (shape === "error")
    return `${toText((object as Error).name)}: ${toText((object as Error).message)}`;
  return shape === "regExp" || shape === "function" ? toText(object) : "";
}

const accessor = ({ get, set }: PropertyDescriptor): Datum =>
  bare({ tag: "accessor", detail: get ? (set ? "Getter/Setter" : "Getter") : "Setter" });

export function flatten(
  values: ArrayLike<unknown>,
  glance?: Glance,
  onObject?: (object: object) => void,
): string {
  const indexes = new OriginalMap<object, number>();
  const found = bareList<{ object: object; depth: number }>();

  function datum(value: unknown, depth: number): Datum {
    if (typeof value === "string") return value;
    if (typeof value === "number") {
      if (value === 0 && 1 / value < 0) return bare({ tag: "number", detail: "-0" });
      return value - value === 0 ? value : bare({ tag: "number", detail: `${value}` });
    }
    if (isObject(value)) {
      let index = apply(mapGet, indexes, [value]) as number | undefined;
      if (index === undefined) {
        apply(mapSet, indexes, [value, (index = found.length)]);
        found[index] = { object: value, depth };
      }
      return bare({ tag: "object", detail: index });
    }
    if (typeof value === "symbol")
      return bare({ tag: "symbol", detail: descriptionOf(value) ?? "" });
    if (typeof value === "bigint") return bare({ tag: "bigint", detail: `${value}` });
    return value === undefined ? bare({ tag: "undefined", detail: "" }) : (value as Datum);
  }

  function thing(object: object, depth: number): Thing {
    onObject?.(object);
    const shape = shapeOf(object);
    const items = bareList<Datum>();
    const members = bareList<Pair>();
    const properties = bareList<Pair>();
    const room = glance ? (depth > glance.depth ? 0 : glance.members) : Infinity;
    const pair = (key: unknown, value: unknown): Pair =>
      bare({ key: datum(key, depth + 1), value: datum(value, depth + 1) });

    let size = 0;
    if (isIndexed(shape)) {
      const array = object as unknown[];
      size = lengthOf(array);
      const item = (index: number): Datum =>
        !glance || holdsValue(array, index)
          ? datum(array[index], depth + 1)
          : accessor(getOwnPropertyDescriptor(array, index) ?? {});
      let count = 0;
      for (; count < size && count < room && hasOwn(array, count); count++)
        items[count] = item(count);
      eachItem(array, count, size, (index) => {
        return (
          count++ < room && (members[members.length] = bare({ key: index, value: item(index) }))
        );
      });
    }
    eachMember(object, shape, (value, key) => {
      if (size++ < room) members[members.length] = pair(key, value);
    });
    eachProperty(object, shape, (key, descriptor) => {
      let entry: Pair;
      if (room === 0) entry = pair(key, null);
      else if (!glance || hasOwn(descriptor, "value"))
        entry = pair(key, (object as Record<PropertyKey, unknown>)[key]);
      else entry = bare({ key: datum(key, depth), value: accessor(descriptor) });
      properties[properties.length] = entry;
    });
    return bare({
      shape,
      name: nameOf(object),
      size,
      text: textOf(object, shape),
      items,
      members,
      properties,
    });
  }

  const flat: Flat = bare({ values: bareList(), things: bareList() });
  for (let at = 0; at < values.length; at++) flat.values[at] = datum(values[at], 0);
  for (let at = 0; at < found.length; at++)
    flat.things[at] = thing(found[at].object, found[at].depth);
  return stringify(flat);
}
