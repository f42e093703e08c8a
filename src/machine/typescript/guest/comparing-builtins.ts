/** Names the built-ins that compare as they run, so that they count however they were reached. */
import { UNDEFINED, code, knownCode } from "./encoder.ts";
import { emit } from "./events.ts";
import { apply, replaceMethod } from "./originals.ts";
import { Header } from "./protocol.ts";

type Native = (...args: unknown[]) => unknown;

function announce(owner: object, names: string[]): void {
  for (const name of names) {
    const native = (owner as Record<string, Native>)[name];
    replaceMethod(owner, name, function (this: unknown, ...args: unknown[]) {
      emit(Header.Comparing, knownCode(this) ?? UNDEFINED, code(name), 0);
      return apply(native, this, args);
    });
  }
}

export function watchComparingBuiltins(): void {
  announce(Math, ["min", "max"]);
  announce(Array.prototype, ["indexOf", "lastIndexOf", "includes"]);
}
