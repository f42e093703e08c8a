import type { StoredType } from "../../../trace/codes.ts";
import type { Provenance as ProvenanceIn } from "../../record/provenance.ts";

export type Provenance = ProvenanceIn<Shadow>;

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
