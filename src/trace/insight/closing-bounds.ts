/** Finds two variables that close in on what a sort has left to do, as in a cocktail sort. */
import type { Trace } from "../trace.ts";
import { callsOf, numberAt, testBetween, variablesOf } from "./calls.ts";
import type { Bounds } from "./given-bounds.ts";
import { subjectOf } from "./subject.ts";

const TOUCHES_EXAMINED = 100;

export function closingBounds(trace: Trace, routine: number): Bounds | undefined {
  const [call] = callsOf(trace).byRoutine.get(routine) ?? [];
  const markers = variablesOf(trace, routine).filter(({ indexes }) => indexes);
  if (!call || markers.length < 3 || !subjectOf(trace)?.isOrdered) return undefined;
  const all = callsOf(trace).touches.filter(({ at }) => call.record < at && at < call.end);
  const stride = Math.ceil(all.length / TOUCHES_EXAMINED);
  const touches = all.filter((_, turn) => turn % stride === 0);
  for (const low of markers) {
    for (const high of markers) {
      if (low === high || !testBetween(trace, low, high)) continue;
      const looks = touches.map(({ at, index }) => {
        const [from, to] = [low, high].map(({ slot }) => numberAt(trace, call.record, slot, at));
        return { index, from: Number(from), to: Number(to) };
      });
      const [first, last] = [looks[0], looks[looks.length - 1]];
      const closesIn = looks.every(({ index, from, to }, turn) => {
        const before = looks[turn - 1] ?? first;
        return before.from <= from && from <= index && index <= to && to <= before.to;
      });
      const looksBetween = looks.some(({ index, from, to }) => from + 1 < index && index < to - 1);
      if (!closesIn || !looksBetween || last.to === first.to) continue;
      const isHalfOpen = looks.every(({ index, to }) => index < to);
      return { low: low.slot, high: high.slot, isHalfOpen, isGiven: false };
    }
  }
  return undefined;
}
