/** The work that a recursive function does between its calls. All of it is of one kind. */
import type { Trace } from "../trace.ts";
import { activityIn, hasTest, mostTested, pairTests } from "./activity.ts";
import { pieces, type MilestoneKind, type Piece, type Stretch } from "./milestone.ts";
import type { Call } from "./outline.ts";
import * as shapes from "./shapes.ts";

/** A stretch of one call that tests elements. It ends with a recursive call, or with the return. */
interface Work extends Stretch {
  call: Call;
}

const CALLS_IN_SLICE = 200;

/** A call and all that it leads to, level by level. A deep recursion needs no stack here. */
export function familyOf(root: Call): Call[] {
  const calls = [root];
  for (const call of calls) for (const inner of call.inner) calls.push(inner);
  return calls;
}

export function* piecesOfRecursion(trace: Trace, root: Call): Generator<void, Piece[]> {
  const calls = familyOf(root);
  const work: Work[] = [];
  for (const [index, call] of calls.entries()) {
    if ((index + 1) % CALLS_IN_SLICE === 0) yield;
    const starts = [call.from, ...call.inner.map(({ to }) => to)];
    for (const [place, start] of starts.entries()) {
      const stretch = { from: start + 1, to: call.inner[place]?.from ?? call.to, call };
      if (hasTest(trace, stretch)) work.push(stretch);
    }
  }
  const branches = calls.some(({ inner }) => inner.length > 1);
  const kind = work.length > 0 && kindOf(trace, work, branches);
  if (!kind) return [];

  const pivotOf = (one: Work) => mostTested(activityIn(trace, one).tests)?.side.identity;
  // A quicksort by `filter` goes over its values again, with the same pivot, for its second call.
  const isRepeat = (one: Work, before?: Work): boolean =>
    kind === "partition" && one.call === before?.call && pivotOf(one) === pivotOf(before);
  // The next call would hide the result, but in a search it is the result.
  const upToCall = ({ from, to, call }: Work): Stretch => {
    const shorter = { from, to: to - 1 };
    return to < call.to && kind !== "probe" && hasTest(trace, shorter) ? shorter : { from, to };
  };
  return pieces(kind, work.filter((one, at) => !isRepeat(one, work[at - 1])).map(upToCall));
}

function kindOf(trace: Trace, work: Work[], branches: boolean): MilestoneKind | undefined {
  // The outermost calls have the most to do, and so show their shape best.
  const sample = work.slice(0, shapes.PIECES_JUDGED).map((one) => activityIn(trace, one));
  const [first] = sample;
  if (trace.target || pairTests(first).length === 0) {
    return shapes.isSearching(trace, first) ? "probe" : undefined;
  }
  const isAfterCalls = work[0].from > work[0].call.from + 1;
  if (isAfterCalls && branches) return first.moves.length > 0 ? "merge" : undefined;
  if (branches) return shapes.isPartitioning(first) ? "partition" : undefined;
  if (shapes.areSifts(sample) || sample.every(({ tests }) => tests.length < 2)) return undefined;
  return shapes.areInsertions(isAfterCalls ? sample.toReversed() : sample) ? "insertion" : "pass";
}
