/**
 * A stable `sort` that agrees with Node's. It follows TimSort: find a run, lengthen it by binary
 * insertion, merge. Below 64 elements it calls the comparator exactly as Node does, so even a
 * comparator that breaks the rules gives the same result.
 */
import { mode } from "./bridge.ts";
import { OriginalTypeError, bareList, replaceMethod } from "./originals.ts";
import { Header } from "./protocol.ts";
import { code, describe, knownCode } from "./encoder.ts";
import { emit } from "./events.ts";

type Comparator = (a: unknown, b: unknown) => unknown;
type Precedes = (a: number, b: number) => boolean;

const SHORTEST_MERGED = 64;

/** Returns where the run ends, having put it in rising order. */
function findRun(order: number[], start: number, precedes: Precedes): number {
  let end = start + 1;
  if (end === order.length) return end;
  const isFalling = precedes(order[end], order[start]);
  do end++;
  while (end < order.length && precedes(order[end], order[end - 1]) === isFalling);
  for (let low = start, high = end - 1; isFalling && low < high; low++, high--) {
    const held = order[low];
    order[low] = order[high];
    order[high] = held;
  }
  return end;
}

function insert(order: number[], start: number, next: number, precedes: Precedes): void {
  const held = order[next];
  let low = start;
  for (let high = next; low < high;) {
    const middle = (low + high) >>> 1;
    if (precedes(held, order[middle])) high = middle;
    else low = middle + 1;
  }
  for (let at = next; at > low; at--) order[at] = order[at - 1];
  order[low] = held;
}

function merge(
  order: number[],
  start: number,
  middle: number,
  end: number,
  precedes: Precedes,
): void {
  const left = bareList<number>();
  for (let at = start; at < middle; at++) left[at - start] = order[at];
  for (let at = start, taken = 0, right = middle; taken < left.length; at++) {
    order[at] = right < end && precedes(order[right], left[taken]) ? order[right++] : left[taken++];
  }
}

function sortIndexes(order: number[], precedes: Precedes): void {
  const bounds = bareList<number>();
  bounds[0] = 0;
  const runLength = order.length < SHORTEST_MERGED ? order.length : SHORTEST_MERGED / 2;
  for (let start = 0; start < order.length;) {
    let end = findRun(order, start, precedes);
    for (; end < start + runLength && end < order.length; end++)
      insert(order, start, end, precedes);
    start = bounds[bounds.length] = end;
  }
  const runs = bounds.length - 1;
  for (let width = 1; width < runs; width *= 2) {
    for (let run = 0; run + width < runs; run += 2 * width) {
      merge(
        order,
        bounds[run],
        bounds[run + width],
        bounds[run + 2 * width] ?? order.length,
        precedes,
      );
    }
  }
}

/** Writes the sorted items of `array` into `target`. */
function sortInto(
  target: unknown[],
  array: unknown[],
  compare: Comparator | undefined,
  name: string,
): void {
  if (compare !== undefined && typeof compare !== "function") {
    throw new OriginalTypeError("The comparison function must be either a function or undefined");
  }
  const { length } = array;
  const values = bareList<unknown>();
  const order = bareList<number>();
  let present = 0;
  for (let index = 0; index < length; index++) {
    const isPresent = target !== array || index in array;
    values[index] = isPresent ? array[index] : undefined;
    if (isPresent) present++;
    if (values[index] !== undefined) order[order.length] = index;
  }

  const arrayCode = mode.traced ? knownCode(array) : undefined;
  sortIndexes(order, (a, b) => {
    if (arrayCode !== undefined) emit(Header.Pair, arrayCode, a, b);
    if (compare) return +(compare(values[a], values[b]) as number) < 0;
    return `${values[a] as string}` < `${values[b] as string}`;
  });

  for (let index = 0; index < length; index++) {
    if (index < present) target[index] = index < order.length ? values[order[index]] : undefined;
    else delete target[index];
  }
  if (arrayCode === undefined) return;
  emit(Header.Builtin, arrayCode, code(name), 0);
  if (target === array) describe(array);
}

export function supplySort(): void {
  replaceMethod(Array.prototype, "sort", function (this: unknown[], compare?: Comparator) {
    sortInto(this, this, compare, "sort");
    return this;
  });
  replaceMethod(Array.prototype, "toSorted", function (this: unknown[], compare?: Comparator) {
    const sorted: unknown[] = [];
    sortInto(sorted, this, compare, "toSorted");
    return sorted;
  });
}
