/** A value as one integer. The low two bits say what the other thirty hold. */
export const SMALL_INTEGER = 0;
export const OBJECT = 1;
export const CONSTANT = 2;
/** The offset of a Pointer record. */
export const POINTER = 3;

export const objectCode = (id: number): number => (id << 2) | OBJECT;
export const constantCode = (index: number): number => (index << 2) | CONSTANT;
export const pointerCode = (record: number): number => (record << 2) | POINTER;
export const isObjectCode = (code: number): boolean => (code & 3) === OBJECT;

export const UNDEFINED = constantCode(0);
export const NULL = constantCode(1);
export const TRUE = constantCode(2);
export const FALSE = constantCode(3);
/** No value at all: a hole, a deleted field, a variable out of scope. */
export const EMPTY = constantCode(4);
/** A place that exists, but has not been given a value yet. */
export const UNSET = constantCode(5);

/**
 * Later constants are text that starts with a letter for its type: `s`tring, `n`umber, `b`igint,
 * s`y`mbol, s`c`alar (its number, a space, and its text) or a `t`ype's `Shape` in JSON.
 */
export const FIRST_CONSTANT = 6;

/** Longer strings are recorded cut short, ending in "…". */
export const LONGEST_STRING = 1000;

/** A `cell` holds one variable that a closure has captured. Views never meet one. */
export const OBJECT_TYPES = [
  "array",
  "block",
  "object",
  "map",
  "set",
  "function",
  "ref",
  "other",
  "cell",
] as const;
export type StoredType = (typeof OBJECT_TYPES)[number];

/** An `alias` is a second name for its place, as a C++ reference is. */
export const POINTER_KINDS = ["raw", "alias", "unique", "shared", "weak", "iterator"] as const;

/** The values that pass between the host and a requested call. */
export const HostSlot = { Input: 0, Target: 1, Result: 2 } as const;
