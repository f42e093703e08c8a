/** Where two programs agree, for a person to read. */
import { countOf, coveredBy, gramsOf, K, NONE, type OwnCode } from "./fingerprints.ts";

/** The offsets in the source of its first and last tokens. */
export type Span = [first: number, last: number];

export interface Overlap {
  /** The part of its own code that the other has too, from 0 to 1. */
  share: number;
  /** The nth on one side is the nth on the other. */
  passages: Span[];
}

function shareOf(code: OwnCode, other: OwnCode): number {
  const theirs = new Set(gramsOf(other));
  const shared = coveredBy(code, (gram) => theirs.has(gram));
  return countOf(shared.map((each, at) => each & code.isOwn[at])) / countOf(code.isOwn);
}

function spanOf({ starts, isOwn }: OwnCode, from: number, grams: number): Span {
  const last = from + grams + K - 2;
  return [starts[isOwn.indexOf(1, from)], starts[isOwn.lastIndexOf(1, last)]];
}

/** Of the places where a k-gram recurs, so that a program that repeats itself stays quick. */
const MOST_TRIED = 20;

/** Greedy: each passage is the longest that begins where the last one ended. */
export function overlapOf(left: OwnCode, right: OwnCode): [Overlap, Overlap] {
  const places = Map.groupBy(right.grams.keys(), (at) => right.grams[at]);
  const unused = right.grams.slice();
  const runFrom = (here: number, there: number): number => {
    let length = 0;
    while ((unused[there + length] ?? NONE) !== NONE) {
      if (unused[there + length] !== left.grams[here + length]) break;
      length++;
    }
    return length;
  };
  const [ours, theirs]: Span[][] = [[], []];
  for (let here = 0; here < left.grams.length; here++) {
    const tried = places.get(left.grams[here])?.slice(0, MOST_TRIED) ?? [];
    const lengths = tried.map((there) => runFrom(here, there));
    const length = Math.max(0, ...lengths);
    if (length === 0) continue;
    const there = tried[lengths.indexOf(length)];
    ours.push(spanOf(left, here, length));
    theirs.push(spanOf(right, there, length));
    unused.fill(NONE, there, there + length);
    here += length - 1;
  }
  return [
    { share: shareOf(left, right), passages: ours },
    { share: shareOf(right, left), passages: theirs },
  ];
}
