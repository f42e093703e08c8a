/** A code that no value has: that of a computed value, which was never recorded. */
const UNRECORDED = -1;

/** A value, and what is known of where it came from. */
export interface Provenance<Home = unknown> {
  code: number;
  /** The array element that it is a copy of. */
  identity: number;
  /** The element that it is or was computed from, if that element counts in comparisons. */
  origin: number;
  /** For a difference of two such elements: the second. */
  subtracted: number;
  /** Where it is kept, and the offset of the record that put it there. */
  home: Home | undefined;
  slot: number;
  offset: number;
}

export function derived(code: number, origin = 0, subtracted = 0): Provenance<never> {
  return { code, identity: 0, origin, subtracted, home: undefined, slot: 0, offset: 0 };
}

export const UNKNOWN = derived(UNRECORDED);

/**
 * Static analysis says where a value should have come from, and the recorded value confirms it. A
 * getter or a default can make the two differ, and then nothing is known.
 */
export function confirmed<Home = never>(
  expected: Provenance<Home> | undefined,
  code: number,
): Provenance<Home> {
  if (expected?.code === code) return expected;
  return expected?.code === UNRECORDED
    ? derived(code, expected.origin, expected.subtracted)
    : derived(code);
}

/** A field or a letter of an element is computed from that element. */
export function partOf<Home>(whole: Provenance, part: Provenance<Home>): Provenance<Home> {
  return part.origin !== 0 || whole.origin === 0 ? part : { ...part, origin: whole.origin };
}

export function computedFromOne({ origin, subtracted }: Provenance): Provenance<never> {
  return origin === 0 ? UNKNOWN : derived(UNRECORDED, origin, subtracted);
}

export function computedFrom(operands: Provenance[], isDifference: boolean): Provenance<never> {
  let first: Provenance | undefined;
  for (const operand of operands) {
    if (operand.origin === 0) continue;
    if (first) return derived(UNRECORDED, first.origin, isDifference ? operand.origin : 0);
    first = operand;
  }
  return computedFromOne(first ?? UNKNOWN);
}
