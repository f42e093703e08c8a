/**
 * The stored form of a trace: one append-only log of integer records, and a table of steps that
 * each mark a length of that log.
 *
 * Values live in the slots of containers. A heap object is a container with a positive id, a frame
 * one with a negative id. Slots from 0 up hold items or variables; `LENGTH_SLOT` holds an array's
 * length; below it, each entry has a slot for its key and one for its value. The state at a step is
 * the last store to each slot before that step's mark, so seeking replays nothing. An item that is
 * moved takes its stores with it (`moves.ts`).
 *
 * A language that lays values out in memory says more, in the `Layout` slots. An array or struct
 * that sits inside a variable, an item or a field is still an object of its own: that slot holds its
 * code, and is its `Owner`. It ends with its owner, and needs no record to say so. A pointer names a
 * container and a slot. `machine/record/layout.ts` writes all of this.
 */
import type { Outcome } from "./outcome.ts";
import type { ProgramMap } from "./program-map.ts";

/** A record starts with `kind | site << KIND_BITS`. The fields that follow are listed here. */
export const Kind = {
  /** container, slot, value, identity. Bookkeeping that is no event. */
  Store: 0,
  /** container, slot, value, identity, container and slot copied from */
  Write: 1,
  /** container, key (in a frame, the slot as a small integer), value, identity */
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
  /** container (0 if unknown), slot or `WHOLE`, index in `POINTER_KINDS`, address. It is no event. */
  Pointer: 16,
} as const;

export const RECORD_LENGTHS = [5, 7, 5, 6, 1, 1, 4, 4, 4, 2, 4, 3, 2, 2, 8, 5, 6];
export const KIND_BITS = 5;
export const KIND_MASK = 31;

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
/**
 * Slots that say how an object is laid out. A Store to one has the two fields given here in place of
 * a value and an identity. An address is two fields: its low 32 bits, and the rest.
 */
export const Layout = {
  /** the constant of its `Shape`, and the value of each item or field that has no store */
  Shape: -2,
  /** address */
  Address: -3,
  /** the container and the slot that it sits inside */
  Owner: -4,
  /** how many items it has room for, 0 */
  Capacity: -5,
  /** the address of its items, if they lie apart from it */
  Items: -6,
} as const;
/** The fields of a `Shape` are an object's first entries, and their keys are not stored. */
export const keySlot = (entry: number): number => -7 - 2 * entry;
export const valueSlot = (entry: number): number => -8 - 2 * entry;
export const entryOfSlot = (slot: number): number => (-7 - slot) >> 1;
/**
 * A map or set may keep an order of its own. Then the slot after an entry holds the number of the
 * next, as a small integer, or -1. The slot after -1 holds the first.
 */
export const slotAfter = (entry: number): number => entry + 1;
/** A frame has no entries, so these slots hold the addresses of its variables. */
export const addressSlot = keySlot;
/** In place of a pointer's slot: the object itself. */
export const WHOLE = LENGTH_SLOT;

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
