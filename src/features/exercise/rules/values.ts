// Plain data, as it comes out of the sandbox: it may have sharing and cycles.
import type { LanguageName } from "../../../machine/request.ts";

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function entriesOf(value: object): [unknown, unknown][] {
  if (value instanceof Map) return [...value];
  if (value instanceof Set) return [...value].map((member) => [member, member]);
  return Array.isArray(value) ? [...value.entries()] : Object.entries(value);
}

function kindOf(value: object): string {
  return Object.prototype.toString.call(value);
}

/** Whether two values have the same contents. The order of fields does not matter. */
export function same(a: unknown, b: unknown): boolean {
  const met = new Map<object, Set<object>>();
  function compare(x: unknown, y: unknown): boolean {
    if (!isObject(x) || !isObject(y)) return x === y || Object.is(x, y);
    if (met.get(x)?.has(y)) return true;
    met.set(x, (met.get(x) ?? new Set<object>()).add(y));
    const mine = entriesOf(x);
    const theirs = new Map(entriesOf(y));
    return (
      kindOf(x) === kindOf(y) &&
      mine.length === theirs.size &&
      mine.every(([key, value]) => theirs.has(key) && compare(value, theirs.get(key)))
    );
  }
  return compare(a, b);
}

/** Each is given before it is looked into. */
function* objectsIn(value: unknown): Generator<object> {
  const found = new Set([value].filter(isObject));
  for (const object of found) {
    yield object;
    for (const [, inner] of entriesOf(object)) if (isObject(inner)) found.add(inner);
  }
}

/** Whether some object or array can be reached from both values. */
export function shares(a: unknown, b: unknown): boolean {
  const reached = new Set(objectsIn(a));
  return [...objectsIn(b)].some((object) => reached.has(object));
}

/** The first array within a value that is longer than `most`. Its holes are never walked. */
export function arrayLongerThan(most: number, value: unknown): unknown[] | undefined {
  for (const object of objectsIn(value)) {
    if (Array.isArray(object) && object.length > most) return object as unknown[];
  }
  return undefined;
}

/** A copy in ascending order. */
export function sorted<T extends number | string>(values: readonly T[]): T[] {
  return [...values].sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));
}

/** The whole numbers from `from` up to but not including `to`. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(to - from, 0) }, (_, index) => from + index);
}

const MAX_ITEMS = 40;
const MAX_VALUES = 400;

/** A value as a student would write it, cut short if it is long. */
export const show = (value: unknown): string => showIn("typescript", value);

/** As a language writes it. */
export function showIn(language: LanguageName, value: unknown): string {
  const isCpp = language === "cpp";
  let budget = MAX_VALUES;
  function write(part: unknown, outer: object[]): string {
    if (typeof part === "string") return JSON.stringify(clip(part));
    if (isCpp && part == null) return part === null ? "nullptr" : "(no value)";
    if (typeof part === "bigint") return isCpp ? String(part) : `${part}n`;
    if (!isObject(part)) return String(part);
    if (outer.includes(part)) return "(a cycle)";
    const entries = entriesOf(part);
    const items: string[] = [];
    for (const [key, inner] of entries) {
      if (items.length === MAX_ITEMS || budget-- <= 0) {
        items.push(`… ${entries.length - items.length} more`);
        break;
      }
      const text = write(inner, [...outer, part]);
      if (Array.isArray(part) || part instanceof Set) items.push(text);
      else if (part instanceof Map) items.push(`${write(key, [...outer, part])} => ${text}`);
      else items.push(`${String(key)}: ${text}`);
    }
    if (Array.isArray(part)) return isCpp ? `{${items.join(", ")}}` : `[${items.join(", ")}]`;
    const name = part instanceof Map ? "Map " : part instanceof Set ? "Set " : "";
    return items.length > 0 ? `${name}{ ${items.join(", ")} }` : `${name}{}`;
  }
  return write(value, []);
}

export function clip(text: string, length = 2000): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
