import type { StoredType } from "../../../trace/codes.ts";

/** A code that no value has: that of a computed value, which was never recorded. */
const UNRECORDED = -1;

/** A value, and what is known of where it came from. */
export interface Provenance {
  code: number;
  /** The array element that it is a copy of. */
  identity: number;
  /** The element that it is or was computed from, if that element counts in comparisons. */
  origin: number;
  /** For a difference of two such elements: the second. */
  subtracted: number;
  /** Where it is kept, and the offset of the record that put it there. */
  home: Shadow | undefined;
  slot: number;
  offset: number;
}

/** The host's copy of an object or a frame: what it holds now, and where each value came from. */
export interface Shadow {
  id: number;
  type: StoredType | "frame";
  name: number;
  items: (Provenance | undefined)[];
  /** How many of `items` are not holes. */
  filled: number;
  /** By the code of the key. */
  entries?: Map<number, Provenance>;
  entryCount: number;
  isFreed: boolean;
  bornAt: number;
  /** The last step at which it was used or lost a reference. */
  stamp: number;
  /** The tape's epoch when it was last logged whole. */
  epoch: number;
}

export function derived(code: number, origin = 0, subtracted = 0): Provenance {
  return { code, identity: 0, origin, subtracted, home: undefined, slot: 0, offset: 0 };
}

export const UNKNOWN = derived(UNRECORDED);

/**
 * Static analysis says where a value should have come from, and the recorded value confirms it. A
 * getter or a default can make the two differ, and then nothing is known.
 */
export function confirmed(expected: Provenance | undefined, code: number): Provenance {
  if (expected?.code === code) return expected;
  return expected?.code === UNRECORDED
    ? derived(code, expected.origin, expected.subtracted)
    : derived(code);
}

/** A field or a letter of an element is computed from that element. */
export function partOf(whole: Provenance, part: Provenance): Provenance {
  return part.origin !== 0 || whole.origin === 0 ? part : { ...part, origin: whole.origin };
}

export function computedFromOne({ origin, subtracted }: Provenance): Provenance {
  return origin === 0 ? UNKNOWN : derived(UNRECORDED, origin, subtracted);
}

export function computedFrom(operands: Provenance[], isDifference: boolean): Provenance {
  let first: Provenance | undefined;
  for (const operand of operands) {
    if (operand.origin === 0) continue;
    if (first) return derived(UNRECORDED, first.origin, isDifference ? operand.origin : 0);
    first = operand;
  }
  return computedFromOne(first ?? UNKNOWN);
}

/** Pairs each value with the first unused candidate that has the same value. */
export function matchByValue(
  codes: number[],
  candidates: (Provenance | undefined)[],
): (Provenance | undefined)[] {
  const waiting = new Map<number, Provenance[]>();
  for (const candidate of candidates.filter(Boolean).reverse() as Provenance[]) {
    const same = waiting.get(candidate.code);
    if (same) same.push(candidate);
    else waiting.set(candidate.code, [candidate]);
  }
  return codes.map((code) => waiting.get(code)?.pop());
}
