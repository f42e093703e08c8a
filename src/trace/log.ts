/**
 * The stored form of a trace: one append-only log of integer records, and a table of steps that
 * each mark a length of that log.
 *
 * Values live in the slots of containers. A heap object is a container with a positive id, a frame
 * one with a negative id. Slots from 0 up hold items or variables; `LENGTH_SLOT` holds an array's
 * length; below it, each entry has a slot for its key and one for its value. The state at a step is
 * the last store to each slot before that step's mark, so seeking replays nothing. An item that is
 * moved takes its stores with it (`moving-store.ts`).
 */
import type { Outcome } from "./outcome.ts";
import type { ProgramMap } from "./program-map.ts";

/** A record starts with `kind | site << KIND_BITS`. The fields that follow are listed here. */
export const Kind = {
  /** container, slot, value, identity. Bookkeeping that is no event. */
  Store: 0,
  /** container, slot, value, identity, container and slot copied from */
  Write: 1,
  /** container, key, value, identity */
  Read: 2,
  /** flags, then value and identity of the left operand, and of the right */
  Compare: 3,
  Passed: 4,
  Failed: 5,
  /** container, function, the caller's Call record. Its site is the caller's statement. */
  Call: 6,
  /** the frame's Call record, value, index in `ENDINGS` */
  Return: 7,
  /** object, index in `OBJECT_TYPES`, name (for a cell, its variable's number) */
  Create: 8,
  /** object */
  Free: 9,
  /** object, name (if the site does not give it), comparisons */
  Builtin: 10,
  /** from, to: a range of the output */
  Output: 11,
  /** index of the line */
  Input: 12,
  /** value */
  Throw: 13,
  /** Compare's fields, for a test of two elements' difference; then the two identities. */
  CompareDifference: 14,
  /** array, from, to, count: its last `count` items, from index `from` on, move to start at `to` */
  Move: 15,
} as const;

export const RECORD_LENGTHS = [5, 7, 5, 6, 1, 1, 4, 4, 4, 2, 4, 3, 2, 2, 8, 5];
export const KIND_BITS = 4;
export const KIND_MASK = 15;

export const CompareFlag = { Result: 1, OfElements: 2, Counted: 4 } as const;
export const ENDINGS = ["return", "throw", "pause"] as const;

/** The columns of a step. `Site` holds `flags | site << FLAG_BITS`; `Frame` is a Call record. */
export const Step = { Site: 0, Frame: 1, LogEnd: 2, Comparisons: 3, Writes: 4, Output: 5 } as const;
export const STEP_LENGTH = 6;
export const StepFlag = { resumed: 1, compare: 2, write: 4, call: 8 } as const;
export const FLAG_BITS = 4;

export const ROOT_FRAME = -1;
/** Holds what the host passed to the requested call, and what came back. */
export const HOST_FRAME = -2;

export const LENGTH_SLOT = -1;
export const keySlot = (entry: number): number => -2 - 2 * entry;
export const valueSlot = (entry: number): number => -3 - 2 * entry;

/** The next part of a trace. It always ends with a whole step. */
export interface Chunk {
  /** In the first chunk only. */
  program?: ProgramMap;
  log: Int32Array<ArrayBuffer>;
  steps: Int32Array<ArrayBuffer>;
  constants: string[];
  output: string;
  typed: Outcome["typed"];
  /** In the last chunk only: by object, one more than the step at which it was lost, or 0. */
  losses?: Int32Array<ArrayBuffer>;
}

/** A chunk's `losses`, from pairs of an object and a step. */
export function lossTable(
  pairs: Map<number, number> | [number, number][],
): Int32Array<ArrayBuffer> {
  let length = 0;
  for (const [id] of pairs) length = Math.max(length, id + 1);
  const table = new Int32Array(length);
  for (const [id, step] of pairs) table[id] = step + 1;
  return table;
}
