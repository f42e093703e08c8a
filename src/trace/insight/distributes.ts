import { isObjectCode } from "../codes.ts";
import { Kind, RECORD_LENGTHS } from "../log.ts";
import { typeOf } from "../read-places.ts";
import { openingEnd, perOpening } from "./opening.ts";
import { subjectOf } from "./subject.ts";

/** Whether each element adds one to a count, or goes into one of an array of arrays. */
export const distributes = perOpening((trace): boolean => {
  const { store } = trace;
  const subject = subjectOf(trace);
  const inner = new Set<number>();
  let placed = 0;
  for (
    let at = 0, end = openingEnd(trace);
    subject && at < end;
    at += RECORD_LENGTHS[store.kind(at)]
  ) {
    const kind = store.kind(at);
    if (kind !== Kind.Store && kind !== Kind.Write) continue;
    const id = store.log.get(at + 1);
    if (id < 0 || id === subject.array || typeOf(store, id) === "cell") continue;
    const [slot, code, identity] = store.log.slice(at + 2, at + 5);
    if (slot >= 0 && isObjectCode(code)) inner.add(code >> 2);
    if (kind === Kind.Store) continue;
    const isCount = (): boolean =>
      store.decode(code) === (Number(store.decode(store.code(id, slot, at))) || 0) + 1;
    if (subject.elements.has(identity) ? inner.has(id) : isCount()) placed++;
    if (placed >= subject.elements.size) return true;
  }
  return false;
});
