import { EMPTY } from "./codes.ts";
import { countBelow } from "./int-list.ts";
import { Kind, Step, type Chunk } from "./log.ts";
import { Moves } from "./moves.ts";
import type { Slot, StepEvent } from "./state.ts";
import { IndexedLog } from "./indexed-log.ts";

/** No picture draws more of an array. */
const LISTED_MOVES = 500;

/**
 * A store that also reads Move records, for a trace straight from the machine. A packed trace has
 * none, so a lesson does not load this until its reader runs something.
 */
export class LogWithMoves extends IndexedLog {
  /** By array: its moves, and by address, the stores to its items since the first of them. */
  readonly #arrays = new Map<number, { moves: Moves; stores: Map<number, number[]> }>();
  /** The steps at which the count of writes outgrew its 32 bits, as a long queue's can. */
  readonly #carries: number[] = [];

  override append(chunk: Chunk): void {
    const firstNew = Math.max(this.lastStep + 1, 1);
    super.append(chunk);
    for (let step = firstNew, last = this.lastStep; step <= last; step++) {
      if (this.writesAt(step) < this.writesAt(step - 1)) this.#carries.push(step);
    }
  }

  protected override index(at: number): void {
    const { log } = this;
    const kind = this.kind(at);
    if (kind === Kind.Move) {
      const array = this.#arrays.get(log.get(at + 1)) ?? { moves: new Moves(), stores: new Map() };
      this.#arrays.set(log.get(at + 1), array);
      return array.moves.add(at, log.get(at + 2), log.get(at + 3));
    }
    const isStore = kind === Kind.Store || kind === Kind.Write;
    const array = isStore && log.get(at + 2) >= 0 && this.#arrays.get(log.get(at + 1));
    if (!array) return super.index(at);
    const { address } = array.moves.follow(log.get(at + 2), at);
    const stores = array.stores.get(address);
    if (stores) stores.push(at);
    else array.stores.set(address, [at]);
  }

  override lastStore(id: number, slot: number, end: number): number | undefined {
    const array = slot >= 0 && this.#arrays.get(id);
    if (!array) return super.lastStore(id, slot, end);
    const { address } = array.moves.follow(slot, end);
    const stores = array.stores.get(address) ?? [];
    const count = countBelow(stores.length, (index) => stores[index] < end);
    if (count > 0) return stores[count - 1];
    return address < 0 ? undefined : super.lastStore(id, address, end);
  }

  override item(id: number, index: number, end: number): Slot {
    const slot = super.item(id, index, end);
    const move = this.#arrays.get(id)?.moves.follow(index, end).move ?? 0;
    return slot.order > 0 && move > slot.order ? { ...slot, changedAt: this.stepOf(move) } : slot;
  }

  override writesAt(step: number): number {
    let writes = this.column(step, Step.Writes) >>> 0;
    for (const carry of this.#carries) if (carry <= step) writes += 2 ** 32;
    return writes;
  }

  override movedBy(at: number): StepEvent[] {
    const [object, from, to, count] = this.log.slice(at + 1, at + 5);
    const writes: StepEvent[] = [];
    for (let item = 0; item < Math.min(count, LISTED_MOVES); item++) {
      const moved = this.lastStore(object, from + item, at);
      if (this.codeOf(moved) === EMPTY) continue;
      const { value, identity } = this.slot(moved);
      writes.push({
        kind: "write",
        label: "",
        place: { kind: "item", object, index: to + item },
        value,
        previous: this.decode(this.code(object, to + item, at)),
        identity,
        from: { kind: "item", object, index: from + item },
        declares: false,
      });
    }
    return writes;
  }
}
