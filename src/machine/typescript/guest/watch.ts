/**
 * Sees what a program really does, however it is spelt: which built-ins run, and which elements of
 * its input are read. Nothing here is set up unless the request asks for it.
 */
import { stackHere } from "./events.ts";
import {
  apply,
  bare,
  bareList,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  includesText,
  ownKeys,
  prototypes,
  replaceMethod,
  stringify,
} from "./originals.ts";
import type { Watch } from "../../request.ts";
import { canonicalKey } from "./reflection.ts";

const OriginalProxy = Proxy;
const CLASSES: Record<string, object | undefined> = bare({
  Set: prototypes.set,
  Map: prototypes.map,
});
const OWNERS: object[] = [
  Array.prototype,
  prototypes.typedArray,
  String.prototype,
  prototypes.set,
  prototypes.map,
  getPrototypeOf(getPrototypeOf([].values()) as object) as object,
  Array,
  Math,
];

let hasRun = bare({} as Record<string, true>);
let builtins = bareList<string>();
const isRead = bareList<true>();
const indexesRead = bareList<number>();

function watchMethod(owner: object, method: string, name: string, within?: string): void {
  const native: unknown = getOwnPropertyDescriptor(owner, method)?.value;
  if (typeof native !== "function" || method === "constructor") return;
  replaceMethod(owner, method, function (this: unknown, ...args: unknown[]) {
    if (!hasRun[name] && (!within || includesText(stackHere(), ` at ${within} (`))) {
      hasRun[name] = true;
      builtins[builtins.length] = name;
    }
    return apply(native, this, args) as unknown;
  });
}

/** Call before the program starts, so that it has no way to the unwatched methods. */
export function watchBuiltins({ builtins: names = [], within }: Watch): void {
  for (const name of names) {
    const prototype = CLASSES[name];
    if (!prototype) for (const owner of OWNERS) watchMethod(owner, name, name, within);
    else for (const key of ownKeys(prototype)) watchMethod(prototype, key as string, name, within);
  }
}

export function forgetBuiltins(): void {
  hasRun = bare({});
  builtins = bareList();
}

/** A stand-in for the array, which notes each index that is read. */
export function watchReads(array: unknown[]): unknown[] {
  const { length } = array;
  const get = (_array: unknown, key: string | symbol): unknown => {
    const index = canonicalKey(key);
    if (typeof index === "number" && index >>> 0 === index && index < length && !isRead[index]) {
      isRead[index] = true;
      indexesRead[indexesRead.length] = index;
    }
    return array[key as never];
  };
  return new OriginalProxy<unknown[]>(array, bare({ get }));
}

export function watched(): string {
  return stringify(bare({ builtins, indexesRead }));
}
