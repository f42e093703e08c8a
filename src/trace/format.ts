import type { State, Value } from "./state.ts";
import { objectOf } from "./values.ts";

const DEEPEST = 2;

/** A value without looking inside objects. */
export function formatPrimitive(value: Value): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : `${value}`;
  if (value.kind === "symbol") return `Symbol(${value.text})`;
  if (value.kind === "scalar") return value.text;
  if (value.kind === "pointer") return formatAddress(value.address);
  if (value.kind === "empty") return value.unset ? "?" : "empty";
  return "…";
}

export function formatAddress(address: number): string {
  return `0x${address.toString(16)}`;
}

/** A value on one line, much as a program would write it, cut to about `maxLength` characters. */
export function formatValue(state: State, value: Value, maxLength = 60): string {
  function format(value: Value, room: number, depth: number): string {
    if (typeof value === "string" && value.length > room) {
      return formatPrimitive(`${value.slice(0, Math.max(room - 3, 4))}…`);
    }
    if (value === null) return state.words.null;
    const object = objectOf(state, value);
    if (!object) return formatPrimitive(value);

    const { type, name } = object;
    const list = <T>(members: T[], count: number, show: (member: T) => string): string => {
      const parts: string[] = [];
      for (const member of depth < DEEPEST ? members : []) {
        const part = show(member);
        room -= part.length + 2;
        if (room < 0 && parts.length > 0) break;
        parts.push(part);
      }
      return (parts.length < count ? [...parts, "…"] : parts).join(", ");
    };
    const inner = (member: Value): string => format(member, room, depth + 1);

    if (type === "function") return `function ${name}`.trim();
    if (type === "other") return name || "object";
    if ((object.life.freedAt ?? Infinity) <= state.step) return "freed block";
    if (type === "array" || type === "block") {
      const show = ({ value }: { value: Value }): string =>
        type === "block" && formatPrimitive(value) === "empty" ? "?" : inner(value);
      return `[${list(object.items(0, maxLength), object.length, show)}]`;
    }
    const entries = object.entries(maxLength);
    const body = list(entries, entries.length, ({ key, slot }) => {
      if (type === "set") return inner(key);
      if (type === "map") return `${inner(key)} => ${inner(slot.value)}`;
      return `${typeof key === "string" ? key : inner(key)}: ${inner(slot.value)}`;
    });
    return `${name} ${body ? `{ ${body} }` : "{}"}`.trim();
  }
  return format(value, maxLength, 0);
}
