import { dangles, nameOfPointee, standingOf } from "./places.ts";
import type { Pointer, State, Value } from "./state.ts";
import { hasItems, objectOf, pointerIn } from "./values.ts";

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

/** A floating-point type shows in its numbers: `2.0`, and no more digits than it holds. */
function formatNumber(value: number, type = ""): string {
  const floating = /^(?:const )?(?:long )?(double|float)(?: ?&)?$/.exec(type)?.[1];
  if (!floating || !Number.isFinite(value)) return formatPrimitive(value);
  const text = formatPrimitive(floating === "float" ? shortestFloat(value) : value);
  return /[.e]/.test(text) ? text : `${text}.0`;
}

function shortestFloat(value: number): number {
  for (let digits = 1; digits <= 9 && value !== 0; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}

/** How a pointer is shown, unless by what is at its end. */
function pointerText(state: State, pointer: Pointer): string | undefined {
  const standing = standingOf(state, pointer);
  const object = objectOf(state, pointer);
  if (dangles(standing)) return standing === "freed" && object ? undefined : "dangling";
  if (hasItems(object) || object?.layout?.isSingle) return undefined;
  const name = nameOfPointee(state, pointer);
  if (name !== undefined) return `&${name}`;
  return object ? undefined : formatPrimitive(pointer);
}

/**
 * A value on one line, much as a program would write it, cut to about `maxLength` characters.
 * `type` is that of its place, if known.
 */
export function formatValue(state: State, value: Value, maxLength = 60, type?: string): string {
  function format(value: Value, room: number, depth: number, type?: string): string {
    const pointer = pointerIn(value);
    if (!pointer) return formatContents(value, room, depth, type);
    // An array is passed as a pointer, and is still thought of as the array.
    const arrow = hasItems(objectOf(state, pointer)) ? "" : "→ ";
    return pointerText(state, pointer) ?? arrow + formatContents(value, room, depth);
  }

  function formatContents(value: Value, room: number, depth: number, typed?: string): string {
    if (typeof value === "number") return formatNumber(value, typed);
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
    const inner = (member: Value, type?: string): string => format(member, room, depth + 1, type);
    const itemType = object.layout?.item?.type;

    if (type === "function") return `function ${name}`.trim();
    if (type === "other") return name || "object";
    if ((object.life.freedAt ?? Infinity) <= state.step) return "freed block";
    if (object.layout?.isSingle) {
      return depth < DEEPEST ? inner(object.items()[0].value, itemType) : "…";
    }
    if (type === "array" || type === "block") {
      const show = ({ value }: { value: Value }): string =>
        type === "block" && formatPrimitive(value) === "empty" ? "?" : inner(value, itemType);
      return `[${list(object.items(0, maxLength), object.length, show)}]`;
    }
    const entries = object.entries(maxLength);
    const body = list(entries, entries.length, ({ key, slot }) => {
      if (type === "set") return inner(key);
      if (type === "map") return `${inner(key)} => ${inner(slot.value, slot.type)}`;
      return `${typeof key === "string" ? key : inner(key)}: ${inner(slot.value, slot.type)}`;
    });
    return `${name} ${body ? `{ ${body} }` : "{}"}`.trim();
  }
  return format(value, maxLength, 0, type);
}
