import { Fact } from "./containers.ts";
import { IntTable } from "./int-list.ts";
import { Kind, Step } from "./log.ts";
import { slotsOf } from "./read-objects.ts";
import { Tally } from "./tally.ts";
import type { Trace } from "./trace.ts";
import { Calculation } from "./calculation.ts";

/** A loop can leak a third of a million. */
const BLOCKS_IN_SLICE = 2000;

/** What only the whole run shows. Blocks are given by id. */
export interface Audit {
  /** Dropped before they were freed, earliest first. */
  leaks: number[];
  leaked: Tally;
  /** The leaks and the blocks still held, in order of allocation. */
  neverFreed: number[];
}

/** The account of a run's blocks over time. Each record is read once, as the run grows. */
export class Ledger {
  /** Allocated and not yet freed. Leaked blocks are among them. */
  live = new Tally();
  /** Begun when the run ends. */
  audit?: Calculation<Audit>;
  readonly #trace: Trace;
  /** By id. */
  readonly #lengths = new IntTable();
  #recordsRead = 0;
  #step = 0;

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  get isEmpty(): boolean {
    return this.live.firstStep === undefined;
  }

  /** False for a block that the top level had lost before a requested call began. */
  isInPlay(id: number): boolean {
    return !this.#trace.outcome?.call || this.#trace.store.lostAt(id) !== 0;
  }

  catchUp(): void {
    if (this.audit) return;
    const { store, outcome } = this.#trace;
    // Which of the blocks at the start were out of play is known only at the end.
    if (outcome?.call && this.live.firstStep === 0) {
      [this.live, this.#recordsRead, this.#step] = [new Tally(), 0, 0];
    }
    for (; this.#recordsRead < store.blockRecords.length; this.#recordsRead++) {
      const at = store.blockRecords[this.#recordsRead];
      const id = store.log.get(at + 1);
      if (!this.isInPlay(id)) continue;
      while (store.column(this.#step, Step.LogEnd) <= at) this.#step++;
      const length = this.#lengths.get(id) ?? slotsOf(store, id);
      const sign = store.kind(at) === Kind.Free ? -1 : 1;
      this.#lengths.set(id, length);
      this.live.add(this.#step, sign, sign * length);
    }
    if (outcome) this.audit = new Calculation(this.#audit());
  }

  *#audit(): Generator<void, Audit> {
    const { store } = this.#trace;
    const lostAt = (id: number): number => store.lostAt(id) ?? -1;
    const audit: Audit = { leaks: [], leaked: new Tally(), neverFreed: [] };
    let done = 0;
    for (const id of store.blocks) {
      if (++done % BLOCKS_IN_SLICE === 0) yield;
      if (store.containers.get(id, Fact.End) !== undefined || !this.isInPlay(id)) continue;
      audit.neverFreed.push(id);
      if (lostAt(id) >= 0) audit.leaks.push(id);
    }
    for (const id of audit.leaks.sort((a, b) => lostAt(a) - lostAt(b))) {
      if (++done % BLOCKS_IN_SLICE === 0) yield;
      audit.leaked.add(lostAt(id), 1, this.#lengths.get(id) ?? 0);
    }
    return audit;
  }
}

const ledgers = new WeakMap<Trace, Ledger>();

export function ledgerOf(trace: Trace): Ledger {
  const ledger = ledgers.get(trace) ?? new Ledger(trace);
  ledgers.set(trace, ledger);
  ledger.catchUp();
  return ledger;
}
