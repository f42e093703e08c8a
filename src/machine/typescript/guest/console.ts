import { checkNotFreed } from "./blocks.ts";
import { bridge } from "./bridge.ts";
import { flatten, type Glance } from "./flatten.ts";
import { includesText } from "./originals.ts";
import { write } from "./events.ts";

/** As far as Node's console looks. */
export const GLANCE: Glance = { depth: 2, members: 100 };

/** Plain text and numbers are joined here; anything else is laid out by the host. */
export function format(style: "log" | "print" | "table", values: unknown[]): string {
  let text = "";
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    const isTemplate = style === "log" && at === 0 && values.length > 1;
    const isPlain =
      typeof value === "string"
        ? !(isTemplate && includesText(value, "%"))
        : typeof value === "number" && (value !== 0 || 1 / value > 0);
    if (!isPlain) return bridge.format(style, flatten(values, GLANCE, checkNotFreed));
    text += at > 0 && style === "log" ? ` ${value as string}` : (value as string);
  }
  return text;
}

function log(...values: unknown[]): void {
  write(`${format("log", values)}\n`);
}

export const console = {
  log,
  info: log,
  debug: log,
  warn: log,
  error: log,
  dir: (value: unknown): void => log(value),
  table: (rows: unknown): void => write(`${format("table", [rows])}\n`),
  assert(holds: unknown, ...values: unknown[]): void {
    if (!holds)
      log(values.length > 0 ? `Assertion failed: ${format("log", values)}` : "Assertion failed");
  },
  clear(): void {},
};
