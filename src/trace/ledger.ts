import type { Trace } from "./trace.ts";

/** The blocks that are allocated and not yet freed. Leaked ones are among them. */
export interface Balance {
  blocks: number;
  slots: number;
  leakedBlocks: number;
  leakedSlots: number;
}

export interface Ledger {
  /** The balance after each step that changed it, in order. */
  entries: (Balance & { step: number })[];
  /** Blocks whose last reference was dropped before they were freed, earliest first. */
  leaks: { id: number; step: number }[];
  at(step: number): Balance;
}

const NOTHING: Balance = { blocks: 0, slots: 0, leakedBlocks: 0, leakedSlots: 0 };

function keepLedger(blocks: Trace["blocks"]): Ledger {
  const changes: { step: number; blocks: number; length: number; isLeak?: true }[] = [];
  const leaks: Ledger["leaks"] = [];
  for (const { id, length, life } of blocks) {
    changes.push({ step: life.bornAt, blocks: 1, length });
    if (life.freedAt !== undefined) {
      changes.push({ step: life.freedAt, blocks: -1, length });
    } else if (life.lostAt !== undefined) {
      changes.push({ step: life.lostAt, blocks: 1, length, isLeak: true });
      leaks.push({ id, step: life.lostAt });
    }
  }

  const entries: Ledger["entries"] = [];
  for (const change of changes.sort((a, b) => a.step - b.step)) {
    const entry = { ...(entries.at(-1) ?? NOTHING), step: change.step };
    if (entries.at(-1)?.step === change.step) entries.pop();
    entry[change.isLeak ? "leakedBlocks" : "blocks"] += change.blocks;
    entry[change.isLeak ? "leakedSlots" : "slots"] += change.blocks * change.length;
    entries.push(entry);
  }

  function at(step: number): Balance {
    let [lo, hi] = [0, entries.length];
    while (lo < hi) {
      const mid = (lo + hi) >> 1;
      if (entries[mid].step <= step) lo = mid + 1;
      else hi = mid;
    }
    return entries[lo - 1] ?? NOTHING;
  }
  return { entries, leaks: leaks.sort((a, b) => a.step - b.step), at };
}

/** The run's blocks, without those that the top level had lost before a requested call began. */
export function blocksInPlay(trace: Trace): Trace["blocks"] {
  if (!trace.outcome?.call) return trace.blocks;
  return trace.blocks.filter(({ life }) => life.lostAt === undefined || life.lostAt > 0);
}

const finished = new WeakMap<Trace, Ledger>();

/** The account of a run's blocks over time. */
export function ledgerOf(trace: Trace): Ledger {
  const ledger = finished.get(trace) ?? keepLedger(blocksInPlay(trace));
  if (trace.outcome) finished.set(trace, ledger);
  return ledger;
}
