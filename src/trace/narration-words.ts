import { formatPrimitive, formatValue } from "./format.ts";
import type { State, StepEvent, Value } from "./state.ts";

export type EventOf<Kind extends StepEvent["kind"]> = StepEvent & { kind: Kind };

export function eventsOf<Kind extends StepEvent["kind"]>(
  state: State,
  kind: Kind,
): EventOf<Kind>[] {
  return state.events.filter((event): event is EventOf<Kind> => event.kind === kind);
}

/** A backtick inside would end the code early, so it gives way to a look-alike. */
export function code(text: string): string {
  const line = text.replace(/\s+/g, " ").replaceAll("`", "ˋ");
  return `\`${line.length > 48 ? `${line.slice(0, 47)}…` : line}\``;
}

/** Numbers read as part of the sentence; other values are set as code. */
export function say(state: State, value: Value, type?: string): string {
  const text = formatValue(state, value, 32, type);
  return typeof value === "number" ? text : code(text);
}

/** "`a[2]` = 7", or only "7" where the source says no more than that. */
export function named(state: State, label: string, value: Value, type?: string): string {
  const isLiteral = /^(-?[\d._]+|(["']).*\2|true|false|null|undefined|NaN|-?Infinity|)$/.test(
    label,
  );
  const said = say(state, value, type);
  return isLiteral || label === formatPrimitive(value) || label === state.words.null
    ? said
    : `${code(label)} = ${said}`;
}

/** "a, b and c". Beyond `most` parts, the rest are counted. */
export function list(parts: string[], most = 4): string {
  const shown =
    parts.length > most ? [...parts.slice(0, most - 1), `${parts.length - most + 1} more`] : parts;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** "1,000". `toLocaleString` may build a formatter at every call, which costs more than a step. */
export const { format: grouped } = new Intl.NumberFormat("en-GB");

export function count(amount: number, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}
