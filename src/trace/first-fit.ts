import { Kind } from "./log.ts";
import type { Trace } from "./trace.ts";

/** The lowest address. Well above 0, so that an address is not mistaken for an index. */
export const FIRST_ADDRESS = 100;

/**
 * Where an allocator could have put the first `most` blocks of a run that has no addresses: each in
 * the lowest gap that it fits, at one address a slot. By id.
 */
export function firstFit(trace: Trace, most: number): Map<number, number> {
  const { store } = trace;
  const starts = new Map<number, number>();
  /** In order of address. */
  let taken: { id: number; from: number; to: number }[] = [];
  for (const at of store.blockRecords) {
    const id = store.log.get(at + 1);
    if (store.kind(at) === Kind.Free) {
      taken = taken.filter((block) => block.id !== id);
      continue;
    }
    if (starts.size === most) break;
    // Even an empty block has an address of its own.
    const length = Math.max(1, trace.block(id).length);
    let [index, from] = [0, FIRST_ADDRESS];
    while (index < taken.length && taken[index].from - from < length) from = taken[index++].to;
    taken.splice(index, 0, { id, from, to: from + length });
    starts.set(id, from);
  }
  return starts;
}
