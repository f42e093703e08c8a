/** Wraps the built-ins that change an object, so that their changes reach the trace however they are called. */
import { apply, mapHas, prototypes, replaceMethod, setHas } from "./originals.ts";
import { Header } from "./protocol.ts";
import { knownShapes } from "./reflection.ts";
import { EMPTY, code, describe, knownCode } from "./encoder.ts";
import { emit } from "./events.ts";

type Native = (...args: unknown[]) => unknown;
type Report = (object: never, args: unknown[], lengthBefore: number) => void;

/** `subject` is the argument that is changed, where that is not `this`. */
function wrap(owner: object, names: string[], report: Report, subject?: number): void {
  for (const name of names) {
    const native = (owner as Record<string, Native>)[name];
    const isStackLike = name === "push" || name === "pop";
    replaceMethod(owner, name, function (this: unknown, ...args: unknown[]) {
      const object = subject === undefined ? this : args[subject];
      const objectCode = knownCode(object);
      const isProxy = knownShapes.get(object as object) === "opaque";
      if (objectCode === undefined || isProxy) return apply(native, this, args);
      const lengthBefore = isStackLike ? (object as unknown[]).length : 0;
      const result = apply(native, this, args);
      emit(Header.Builtin, objectCode, code(name), 0);
      report(object as never, args, lengthBefore);
      return result;
    });
  }
}

function member(collection: object, key: unknown, value: unknown, isPresent: boolean): void {
  emit(Header.Set, code(collection), code(key === 0 ? 0 : key), isPresent ? code(value) : EMPTY);
}

export function watchMutators(): void {
  const whole: Report = (object) => describe(object);
  wrap(Array.prototype, ["push", "pop"], (array: unknown[], _args, before) => {
    describe(array, before < array.length ? before : array.length);
  });
  wrap(Array.prototype, ["shift", "unshift", "splice", "reverse", "fill", "copyWithin"], whole);
  wrap(prototypes.typedArray, ["set", "sort", "reverse", "fill", "copyWithin"], whole);
  wrap(Map.prototype, ["set", "delete"], (map: Map<unknown, unknown>, args) => {
    member(map, args[0], args[1], mapHas(map, args[0]));
  });
  wrap(Set.prototype, ["add", "delete"], (set: Set<unknown>, args) => {
    member(set, args[0], args[0], setHas(set, args[0]));
  });
  wrap(Map.prototype, ["clear"], whole);
  wrap(Set.prototype, ["clear"], whole);
  wrap(Object, ["assign", "defineProperty", "defineProperties"], whole, 0);
  wrap(Reflect, ["set", "defineProperty", "deleteProperty"], whole, 0);
}
