import { countBelow } from "./int-list.ts";

/** The indexes from `start` up to the next run's come from `source` on, by way of this Move record. */
type Run = [start: number, source: number, move: number];

const runAt = (runs: Run[], index: number): number =>
  countBelow(runs.length, (at) => runs[at][0] <= index) - 1;

/** The effect of two series of moves, one after the other. */
function compose(earlier: Run[], later: Run[]): Run[] {
  return later.flatMap((run, at): Run[] => {
    const [start, source, move] = run;
    if (source < 0) return [run];
    const end = source + (later[at + 1]?.[0] ?? Infinity) - start;
    return earlier
      .slice(runAt(earlier, source), runAt(earlier, end - 1) + 1)
      .map(([itsStart, itsSource, itsMove]) => {
        const first = Math.max(itsStart, source);
        return [start + first - source, itsSource + first - itsStart, move || itsMove];
      });
  });
}

/**
 * How `shift`, `unshift` and `splice` have moved the items of one array. An item's stores are kept
 * under its address, which moves with it: the index that it had before any move or, in a gap that a
 * move opened, a negative number.
 */
export class Moves {
  readonly #records: number[] = [];
  /** A Fenwick tree: entry `n - 1` undoes the last `n & -n` of the first `n` moves. */
  readonly #undone: Run[][] = [];
  #lowestAddress = 0;

  /** The record at offset `at` moves the items from index `from` on, to start at `to`. */
  add(at: number, from: number, to: number): void {
    let runs: Run[] = [];
    if (from > 0 && to > 0) runs.push([0, 0, 0]);
    if (to > from) runs.push([from, (this.#lowestAddress -= to - from), 0]);
    runs.push([to, from, at]);
    const count = this.#records.push(at);
    for (let back = 1; back < (count & -count); back *= 2) {
      runs = compose(this.#undone[count - back - 1], runs);
    }
    this.#undone.push(runs);
  }

  /** The address of the item at an index as of offset `end`, and the record that last moved it, or 0. */
  follow(index: number, end: number): { address: number; move: number } {
    const found = { address: index, move: 0 };
    let count = countBelow(this.#records.length, (at) => this.#records[at] < end);
    for (; count > 0 && found.address >= 0; count -= count & -count) {
      const runs = this.#undone[count - 1];
      const [start, source, move] = runs[runAt(runs, found.address)];
      found.address += source - start;
      found.move ||= move;
    }
    return found;
  }
}
