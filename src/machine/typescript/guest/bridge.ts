import { parse, stringify } from "./originals.ts";
import type { Bridge, Mode } from "./protocol.ts";

const scope = globalThis as {
  mode?: string;
  bridge?: Record<string, (...args: unknown[]) => unknown>;
};

const quoted = (value: unknown): unknown => (typeof value === "string" ? stringify(value) : value);

/** The host's functions, with text carried as JSON. The program never sees them. */
export const bridge = Object.fromEntries(
  Object.entries(scope.bridge ?? {}).map(([name, method]) => [
    name,
    (a: unknown, b: unknown): unknown => {
      const result = method(quoted(a), quoted(b));
      return typeof result === "string" ? parse(result) : result;
    },
  ]),
) as unknown as Bridge;
delete scope.bridge;

export const mode = parse(scope.mode ?? "") as Mode;
delete scope.mode;

/** Waits for the host to interrupt. Anything thrown instead could be caught by the program. */
export function spin(): never {
  for (;;);
}
