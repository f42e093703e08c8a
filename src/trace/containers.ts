import { countBelow, IntTable, type IntList } from "./int-list.ts";

/** What is known of an object or a frame, as offsets in the log. */
export const Fact = {
  /** Its Create or Call record. */
  Start: 0,
  /** Its Free record, or its first Return. */
  End: 1,
} as const;
const LATEST_STORE = 2;
const STORES = 3;
const ROW_LENGTH = 4;

/** Up to this many stores, following their chain is as quick as an index would be. */
const FEW_STORES = 12;

/** Objects have the positive ids, and frames the negative. */
const interleaved = (id: number): number => (id < 0 ? -2 * id - 1 : 2 * id);

/**
 * Where the log mentions each container. A run can make half a million, and an object for each
 * would stall the page whenever garbage is collected. So only a much-written one gets an index of
 * its own: the stores to any other are a chain, from the latest back.
 */
export class Containers {
  readonly #log: IntList;
  readonly #rows = new IntTable();
  /** By a quarter of a store's offset, which no two share: the store before it in its chain. */
  readonly #earlier = new IntTable();
  /** For each slot, the offsets of its stores. Most slots have one, kept without an array. */
  readonly #indexes = new Map<number, (number | number[] | undefined)[]>();

  constructor(log: IntList) {
    this.#log = log;
  }

  get(id: number, fact: number): number | undefined {
    return this.#rows.get(interleaved(id) * ROW_LENGTH + fact);
  }

  set(id: number, fact: number, value: number): void {
    this.#rows.set(interleaved(id) * ROW_LENGTH + fact, value);
  }

  addStore(at: number): void {
    const id = this.#log.get(at + 1);
    const stores = this.get(id, STORES) ?? 0;
    if (stores > FEW_STORES) return this.#index(id, at);
    const latest = this.get(id, LATEST_STORE);
    if (latest !== undefined) this.#earlier.set(at >> 2, latest);
    this.set(id, LATEST_STORE, at);
    this.set(id, STORES, stores + 1);
    if (stores < FEW_STORES) return;
    this.#indexes.set(id, []);
    for (const store of this.#chain(id)) this.#index(id, store);
  }

  /** The offset of the last store to a slot before offset `end`. */
  lastStore(id: number, slot: number, end: number): number | undefined {
    const history = this.#indexes.get(id)?.[interleaved(slot)];
    if (typeof history === "object") {
      return history[countBelow(history.length, (index) => history[index] < end) - 1];
    }
    if (history !== undefined) return history < end ? history : undefined;
    let at = this.get(id, LATEST_STORE);
    while (at !== undefined && (at >= end || this.#log.get(at + 2) !== slot)) {
      at = this.#earlier.get(at >> 2);
    }
    return at;
  }

  firstStore(id: number, slot: number): number | undefined {
    const history = this.#indexes.get(id)?.[interleaved(slot)];
    if (typeof history === "object") return history[0];
    return history ?? this.#chain(id).find((at) => this.#log.get(at + 2) === slot);
  }

  #chain(id: number): number[] {
    const stores = [];
    for (let at = this.get(id, LATEST_STORE); at !== undefined; at = this.#earlier.get(at >> 2)) {
      stores.push(at);
    }
    return stores.reverse();
  }

  #index(id: number, at: number): void {
    const index = this.#indexes.get(id) ?? [];
    const position = interleaved(this.#log.get(at + 2));
    const history = index[position];
    if (typeof history === "object") history.push(at);
    else index[position] = history === undefined ? at : [history, at];
  }
}
