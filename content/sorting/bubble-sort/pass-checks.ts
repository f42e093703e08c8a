// Tells bubble sort from other sorts, by the orders that the array goes through.
import {
  check,
  ordersOf,
  range,
  same,
} from "stepbook/checks";
import {
  mixed,
  rising,
  sortWith,
} from "../sort-checks.ts";

/** The order after each swap of a pass that visits the pairs beginning at `lefts`. */
function ordersInPass(
  start: number[],
  lefts: number[],
): number[][] {
  let order = start;
  return lefts.flatMap((left) => {
    const [x, y] = order.slice(left);
    return x > y
      ? [(order = order.toSpliced(left, 2, y, x))]
      : [];
  });
}

/** A pass may go either way along the array. */
function areWholePasses([
  start,
  ...rest
]: number[][]): boolean {
  if (rest.length === 0) return true;
  const lefts = range(0, start.length - 1);
  return [lefts, lefts.toReversed()].some((way) => {
    const pass = ordersInPass(start, way);
    const { length } = pass;
    return (
      length > 0 &&
      same(pass, rest.slice(0, length)) &&
      areWholePasses(rest.slice(length - 1))
    );
  });
}

export const swapsNeighbours = check(
  "Swaps neighbours, a pass at a time",
  async (t) => {
    for (const values of [
      [4, 5, 3, 1, 2],
      mixed(rising(12)),
    ]) {
      t.ok(
        areWholePasses(
          ordersOf(
            await sortWith("bubbleSort").sorts(t, values),
          ),
        ),
        "The array ends up in order, but not by bubble sort. Each pass should walk along `a` itself, and swap every pair of neighbours that is out of order.",
      );
    }
  },
);
