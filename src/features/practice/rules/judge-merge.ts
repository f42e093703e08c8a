/** Words for the moves of a merge. As in judge.ts, the run has already said which move is right. */
import type { Merge, Move } from "./round.ts";

const NO_MERGE: Merge = { lo: 0, mid: 0, hi: 0, buffer: [] };

const rangeOf = (from: number, to: number): string =>
  from === to ? `index ${from}` : `indexes ${from} to ${to}`;

/** The first value of a half that is not yet in the buffer. */
const frontOf = (a: number[], from: number, to: number, { buffer }: Merge): number | undefined =>
  a.slice(from, to + 1).find((value) => !buffer.includes(value));

export function mergeObjection(move: Move, [p]: number[]): string {
  const { before: a, picks, merge = NO_MERGE } = move;
  const { lo, mid, hi, buffer } = merge;
  if (p < lo || p > hi) {
    const halves = `${rangeOf(lo, mid)} with ${rangeOf(mid + 1, hi)}`;
    if (buffer.length > 0) return `${a[p]} is not in this merge, which joins ${halves}.`;
    return p < lo
      ? `${a[p]} has to wait until the half on its right is sorted. The next merge joins ${halves}.`
      : `${a[p]} has to wait, because halves are sorted from the left. The next merge joins ${halves}.`;
  }
  if (buffer.includes(a[p])) return `${a[p]} is in the buffer already.`;
  const front = p <= mid ? frontOf(a, lo, mid, merge) : frontOf(a, mid + 1, hi, merge);
  if (a[p] !== front)
    return `${front} is ahead of ${a[p]} in its half. A merge takes only from the front of a half.`;
  return `The fronts of the two halves are ${a[p]} and ${a[picks[0]]}, and the smaller one goes first.`;
}

export function describeTaking({ before: a, picks: [i], merge = NO_MERGE }: Move): string {
  const { lo, mid, hi, buffer } = merge;
  if (buffer.length === hi - lo)
    return `${a[i]} is the last. The buffer is copied back, so ${rangeOf(lo, hi)} are in order.`;
  const other = i <= mid ? frontOf(a, mid + 1, hi, merge) : frontOf(a, lo, mid, merge);
  return other === undefined
    ? `The ${i <= mid ? "right" : "left"} half has run out, so ${a[i]} needs no comparison.`
    : `${a[i]} is less than ${other}, so it goes into the buffer.`;
}
