/**
 * A block is an array whose prototype is a proxy. A slot that holds a value is the array's own and
 * costs nothing extra. Every other access, however it is written, falls through to the proxy.
 */
import type { BlockFault } from "../../../trace/outcome.ts";
import { mode } from "./bridge.ts";
import {
  OriginalError,
  OriginalTypeError,
  bare,
  defineProperty,
  isInteger,
  setPrototypeOf,
  shielded,
  toText,
} from "./originals.ts";
import { Header, type BlockReport } from "./protocol.ts";
import { code, idOf } from "./encoder.ts";
import { emit, halt, stackHere } from "./events.ts";
import { stackOfBlockCall } from "./hooks.ts";
import { isObject, knownShapes } from "./reflection.ts";

const LONGEST_BLOCK = 2 ** 25;

const reports = shielded(new WeakMap<object, BlockReport>());
export const liveBlocks = shielded(new Set<BlockReport>());

function fault(reason: BlockFault, block: BlockReport, key = "", isWrite = false): never {
  return halt({ reason, block, key, isWrite, stack: stackHere() });
}

const isSubscript = (key: string | symbol): key is string =>
  typeof key === "string" && (key === "undefined" || `${+key}` === key);

function checkAccess(block: BlockReport, key: string, isWrite: boolean): void {
  if (block.freed) fault("use-after-free", block, key, isWrite);
  if (!(isInteger(+key) && +key >= 0 && +key < block.length))
    fault("out-of-bounds", block, key, isWrite);
  if (!isWrite) fault("uninitialized", block, key);
}

const guard = new Proxy(
  Object.create(Array.prototype) as Record<string | symbol, unknown>,
  bare<ProxyHandler<Record<string | symbol, unknown>>>({
    has: (methods, key) => isSubscript(key) || key in methods,
    get(methods, key, array: object) {
      const block = reports.get(array);
      if (block && isSubscript(key)) checkAccess(block, key, false);
      if (key === "pop" || key === "shift" || key === "unshift" || key === "splice") {
        throw new OriginalTypeError(`A block's length is fixed, so it has no \`${key}\``);
      }
      return methods[key];
    },
    set(_methods, key, value: unknown, array: object) {
      const block = reports.get(array);
      if (block && isSubscript(key)) checkAccess(block, key, true);
      return defineProperty(
        array,
        key,
        bare({ value, writable: true, enumerable: true, configurable: true }),
      );
    },
  }),
);

export function alloc(length: number): unknown[] {
  if (!isInteger(length) || length < 0) {
    throw new OriginalError(
      `\`alloc\` needs a whole number of slots, 0 or more, and was given ${toText(length)}`,
    );
  }
  if (length > LONGEST_BLOCK) halt({ reason: "memory", stack: stackHere() });
  const array: unknown[] = [];
  array.length = length;
  setPrototypeOf(array, guard);
  knownShapes.set(array, "block");
  const id = mode.traced ? idOf(array) : 0;
  const block: BlockReport = bare({ id, length, allocated: stackOfBlockCall(), freed: "" });
  reports.set(array, block);
  liveBlocks.add(block);
  return array;
}

export function free(array: unknown): void {
  const block = isObject(array) ? reports.get(array) : undefined;
  if (!block) {
    const given = isObject(array) ? "an ordinary array or object" : toText(array);
    throw new OriginalTypeError(
      `\`free\` takes only a block that came from \`alloc\`, and was given ${given}`,
    );
  }
  if (block.freed) fault("double-free", block);
  block.freed = stackOfBlockCall();
  liveBlocks.delete(block);
  // With no slot of its own left, every later access reaches the guard.
  (array as unknown[]).length = 0;
  (array as unknown[]).length = block.length;
  if (mode.traced) emit(Header.Free, code(array), 0, 0);
}

/** Printing a block reads it. */
export function checkNotFreed(object: object): void {
  const block = reports.get(object);
  if (block?.freed) fault("use-after-free", block);
}
