import { EMPTY } from "./codes.ts";
import { Kind, RECORD_LENGTHS, STEP_LENGTH, Step } from "./log.ts";
import type { IndexedLog } from "./indexed-log.ts";

/** The records that leave an array as the Move record at offset `at` does. */
function spellOut(store: IndexedLog, at: number, log: number[]): void {
  const [array, from, to, count] = store.log.slice(at + 1, at + 5);
  for (let index = Math.min(from, to); index < Math.max(from, to) + count; index++) {
    const moved = store.lastStore(array, index, at + 1);
    const code = store.codeOf(moved);
    const { identity } = store.slot(moved);
    if (code === EMPTY) log.push(Kind.Store, array, index, EMPTY, 0);
    else log.push(Kind.Write, array, index, code, identity, array, index + from - to);
  }
}

/** A trace's log and steps, with each move as a write of every item, which any `IndexedLog` can read. */
export function withoutMoves(store: IndexedLog): { log: number[]; steps: number[] } {
  const log: number[] = [];
  const newOffsets = new Map<number, number>();
  const renumber = (values: number[], at: number): void => {
    values[at] = newOffsets.get(values[at]) ?? values[at];
  };
  for (let at = 0; at < store.log.length; at += RECORD_LENGTHS[store.kind(at)]) {
    const [kind, start] = [store.kind(at), log.length];
    newOffsets.set(at, start);
    if (kind === Kind.Move) spellOut(store, at, log);
    else log.push(...store.log.slice(at, at + RECORD_LENGTHS[kind]));
    if (kind === Kind.Call) renumber(log, start + 3);
    if (kind === Kind.Return) renumber(log, start + 1);
  }
  newOffsets.set(store.log.length, log.length);
  const steps = [...store.steps.slice(0, store.steps.length)];
  for (let at = 0; at < steps.length; at += STEP_LENGTH) {
    renumber(steps, at + Step.Frame);
    renumber(steps, at + Step.LogEnd);
  }
  return { log, steps };
}
