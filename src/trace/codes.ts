/** A value as one integer. The low two bits say what the other thirty hold. */
export const SMALL_INTEGER = 0;
export const OBJECT = 1;
export const CONSTANT = 2;

export const objectCode = (id: number): number => (id << 2) | OBJECT;
export const constantCode = (index: number): number => (index << 2) | CONSTANT;
export const isObjectCode = (code: number): boolean => (code & 3) === OBJECT;

export const UNDEFINED = constantCode(0);
export const NULL = constantCode(1);
export const TRUE = constantCode(2);
export const FALSE = constantCode(3);
/** No value at all: a hole, a deleted field, a variable out of scope. */
export const EMPTY = constantCode(4);

/** Later constants are text that starts with a letter for its type: `s`tring, `n`umber, `b`igint or s`y`mbol. */
export const FIRST_CONSTANT = 5;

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

/** The values that pass between the host and a requested call. */
export const HostSlot = { Input: 0, Target: 1, Result: 2 } as const;
