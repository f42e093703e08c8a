/** Reads memory that may hold anything. What cannot be read is zero. */
import type { Pointer } from "../../vm/host.ts";
import { NULL_POINTER } from "../../vm/host.ts";
import { Byte, type Memory } from "../../vm/memory.ts";

export function isSet(memory: Memory, block: number, address: number, length: number): boolean {
  const { shadow } = memory;
  return (
    memory.canReach(block, address, length) &&
    shadow[address] === Byte.Set &&
    shadow[address + length - 1] === Byte.Set
  );
}

export function pointerIn(memory: Memory, { block, address }: Pointer, offset: number): Pointer {
  return isSet(memory, block, address + offset, 8)
    ? memory.pointerAt(address + offset)
    : NULL_POINTER;
}

export function countIn(memory: Memory, whole: Pointer, offset: number): number {
  const { block: high, address: low } = pointerIn(memory, whole, offset);
  return high === 0 ? Math.max(low, 0) : 0;
}

export const isSame = (a: Pointer | undefined, b: Pointer | undefined): boolean =>
  a?.address === b?.address && a?.block === b?.block;

/** Whether some bytes are all unset or all zero, as those of an untouched element are. */
export function blankness(
  { bytes, shadow }: Memory,
  from: number,
  length: number,
): "unset" | "zero" | undefined {
  const state = shadow[from];
  for (let at = from; at < from + length; at++) {
    if (shadow[at] !== state || (state === Byte.Set && bytes[at] !== 0)) return undefined;
  }
  return state === Byte.Set ? "zero" : "unset";
}
