/** Fills QuickJS's gaps, so that a program meets much what it would meet in Node. */
import { seededRandom } from "../../../trace/random.ts";
import { bridge, mode } from "./bridge.ts";
import { clockGlobals } from "./clock.ts";
import { watchComparingBuiltins } from "./comparing-builtins.ts";
import { console } from "./console.ts";
import { unflatten } from "../../flat-values.ts";
import { flatten } from "./flatten.ts";
import { markHandled, promised } from "./hooks.ts";
import { watchMutators } from "./mutators.ts";
import {
  OriginalError,
  apply,
  construct,
  defineProperty,
  getPrototypeOf,
  replaceMethod,
  setPrototypeOf,
  toText,
} from "./originals.ts";
import { knownShapes } from "./reflection.ts";
import { supplySort } from "./sort.ts";

function structuredClone(value: unknown): unknown {
  const refuseFunctions = (object: object): void => {
    if (typeof object !== "function") return;
    const error = new OriginalError(`${toText(object)} could not be cloned.`);
    error.name = "DataCloneError";
    throw error;
  };
  return unflatten(flatten([value], undefined, refuseFunctions))[0];
}

function refuseCodeFromText(): never {
  throw new OriginalError(
    "Making code from text is not supported, because it cannot be stepped through",
  );
}

/** A function's `constructor` is one more way to reach `Function`. */
function withoutCodeFromText(): Record<string, unknown> {
  const refusing = (real: object): object =>
    new Proxy(real, { apply: refuseCodeFromText, construct: refuseCodeFromText });
  for (const sample of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    if (sample.constructor !== Function)
      setPrototypeOf(sample.constructor, Function.prototype.constructor);
    const value = refusing(sample.constructor);
    defineProperty(getPrototypeOf(sample) as object, "constructor", { value });
  }
  return { eval: refuseCodeFromText, Function: Function.prototype.constructor };
}

/** Looking inside a proxy would set off its traps, so proxies are noted as they are made. */
function notingProxies(): ProxyConstructor {
  const { revocable } = Proxy;
  replaceMethod(Proxy, "revocable", (target: object, handler: object) => {
    const made = revocable(target, handler);
    knownShapes.set(made.proxy, "opaque");
    return made;
  });
  return new Proxy(Proxy, {
    construct(real, args) {
      const proxy = construct(real, args) as object;
      knownShapes.set(proxy, "opaque");
      return proxy;
    },
  });
}

let random: () => number;

export function seedRandom(seed: number): void {
  random = seededRandom(seed);
}

export function prepareEnvironment(): void {
  const { toString } = Function.prototype;
  const { then } = Promise.prototype;
  const settled = Promise.resolve();

  replaceMethod(Math, "random", () => random());
  replaceMethod(Function.prototype, "toString", function (this: unknown) {
    return bridge.originalText(apply(toString, this, []));
  });
  replaceMethod(Promise.prototype, "then", function (this: unknown, ...handlers: unknown[]) {
    markHandled(this);
    return apply(then, this, handlers) as unknown;
  });
  replaceMethod(
    String.prototype,
    "localeCompare",
    function (this: string, other: unknown, locale: unknown, options: unknown) {
      return +bridge.localise(
        "localeCompare",
        flatten([toText(this), toText(other), locale, options]),
      );
    },
  );
  replaceMethod(
    Number.prototype,
    "toLocaleString",
    function (this: number, locale: unknown, options: unknown) {
      return bridge.localise("toLocaleString", flatten([+this, locale, options]));
    },
  );
  supplySort();

  const globals: Record<string, unknown> = {
    console,
    structuredClone,
    queueMicrotask: (callback: () => void): void => void promised(apply(then, settled, [callback])),
    Proxy: notingProxies(),
    ...withoutCodeFromText(),
    ...clockGlobals(),
  };
  for (const [name, value] of Object.entries(globals)) {
    defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  if (!mode.traced) return;
  watchMutators();
  watchComparingBuiltins();
}
