/**
 * Every variable and allocation is a block, and a pointer remembers the block that it was made
 * from. So a stray pointer is caught even where its address has been handed out again.
 *
 * A block's id is the index of its row, under a count of that row's uses. A row is reused only after
 * many others, so that a recently ended block can still be named.
 */
import type { Local, Site } from "./code.ts";
import { trap } from "./trap.ts";

export const INDEX_BITS = 21;
export const INDEX_MASK = 2 ** INDEX_BITS - 1;

/** The columns of a row. `Id` holds `~id` once the block has ended. */
export const Row = { Id: 0, Start: 1, End: 2, Flags: 3 } as const;
export const ROW_BITS = 2;
/** Writes to a `Watched` block are reported, and reads of a `Tapped` one. */
export const Flag = { ReadOnly: 1, Watched: 2, Tapped: 4 } as const;

/** Block 0 is that of a null pointer. Functions have no bytes, and the library's locals share one block. */
export const FUNCTIONS = 1;
export const LIBRARY_STACK = 2;
export const FIRST_GLOBAL = 3;

const RESTING_ROWS = 2 ** 14;

export type Allocator = "new" | "new[]" | "malloc";

export type Origin =
  | Local
  /** `site` is where the program's own code had got to. It made the block itself if `isOwn`. */
  | { kind: "heap"; by: Allocator; site?: Site; isOwn: boolean; freedAt?: Site }
  | { kind: "global"; index: number }
  /** An exception, or what the C library keeps for itself. */
  | { kind: "runtime" };

export class Blocks {
  rows = new Int32Array(1024 << ROW_BITS);
  private readonly origins: (Origin | undefined)[] = [undefined];
  /** Ended ids, oldest first. Locals come and go quickly, so the heap's are kept apart. */
  private readonly resting = [0, 1].map(() => ({ ids: [] as number[], next: 0 }));

  begin(start: number, end: number, origin?: Origin, flags = 0): number {
    const id = this.freshId(origin);
    const at = (id & INDEX_MASK) << ROW_BITS;
    const { rows } = this;
    rows[at + Row.Id] = id;
    rows[at + Row.Start] = start;
    rows[at + Row.End] = end;
    rows[at + Row.Flags] = flags;
    this.origins[id & INDEX_MASK] = origin;
    return id;
  }

  private freshId(origin?: Origin): number {
    const queue = this.resting[origin?.kind === "local" ? 0 : 1];
    if (queue.ids.length - queue.next > RESTING_ROWS) {
      const old = queue.ids[queue.next++];
      if (queue.next > queue.ids.length / 2)
        [queue.ids, queue.next] = [queue.ids.slice(queue.next), 0];
      return (old + INDEX_MASK + 1) & (2 ** 30 - 1);
    }
    const index = this.origins.length;
    if (index > INDEX_MASK) trap({ is: "limit", limit: "memory" });
    if (index << ROW_BITS >= this.rows.length) {
      const larger = new Int32Array(2 * this.rows.length);
      larger.set(this.rows);
      this.rows = larger;
    }
    return index;
  }

  end(id: number): void {
    this.rows[(id & INDEX_MASK) << ROW_BITS] = ~id;
    this.resting[this.origins[id & INDEX_MASK]?.kind === "local" ? 0 : 1].ids.push(id);
  }

  /** Makes every access to it a fault. */
  forbid(id: number): void {
    this.rows[((id & INDEX_MASK) << ROW_BITS) + Row.End] = this.startOf(id);
  }

  column(id: number, column: number): number {
    return this.rows[((id & INDEX_MASK) << ROW_BITS) + column];
  }

  isAlive(id: number): boolean {
    return id > 0 && this.column(id, Row.Id) === id;
  }

  /** Known while it lives, and for a good while after. */
  originOf(id: number): Origin | undefined {
    const held = this.column(id, Row.Id);
    return id > 0 && (held === id || held === ~id) ? this.origins[id & INDEX_MASK] : undefined;
  }

  startOf(id: number): number {
    return this.column(id, Row.Start);
  }

  sizeOf(id: number): number {
    return this.column(id, Row.End) - this.column(id, Row.Start);
  }

  /** The observer is told of each write to it from now on. */
  watch(id: number): void {
    this.rows[((id & INDEX_MASK) << ROW_BITS) + Row.Flags] |= Flag.Watched;
  }

  tap(id: number): void {
    this.rows[((id & INDEX_MASK) << ROW_BITS) + Row.Flags] |= Flag.Tapped;
  }

  *alive(): Generator<number> {
    for (let index = FIRST_GLOBAL; index < this.origins.length; index++) {
      const id = this.column(index, Row.Id);
      if (id > 0) yield id;
    }
  }
}
