import { check, ordersOf, range, same, sorted, type Mistakes } from "stepbook/checks";
import { changedIndexes, mixed, rising, sortWith } from "../../../sort-checks.ts";

const { sort, after, sorts, sortsAny } = sortWith("selectionSort");

export const checks = [
  check("Puts the largest value last, wherever it starts", async (t) => {
    await sorts(t, [3, 5, 4, 1, 2]);
    await sorts(t, [3, 4, 5, 1, 2]);
  }),
  check("Puts any array in order", sortsAny),
  check("Makes at most one swap a pass", async (t) => {
    for (const values of [range(1, 9).reverse(), [...range(2, 9), 1], [5, 6, 7, 8, 1, 2, 3, 4]]) {
      const run = await sorts(t, values);
      t.atMost(run, 2 * values.length, "writes");
      t.staysInside(run);
    }
  }),
  check("Fills the places from the back", async (t) => {
    const values = mixed(rising(12));
    const orders = ordersOf(await sorts(t, values));
    orders.slice(1).forEach((order, i) => {
      const changed = changedIndexes(orders[i], order);
      const last = Math.max(...changed);
      t.ok(
        changed.length === 2 && same(order.slice(last), sorted(values).slice(last)),
        "The array ends up in order, but each pass should swap the largest value that is left into the place `last`.",
      );
    });
  }),
];

export const mistakes: Mistakes = {
  async "swaps-in-the-loop"(t) {
    const run = await sort(t, [5, 6, 7, 8, 1, 2, 3, 4]);
    return same(run.args[0], range(1, 9)) && run.writes > 16;
  },
  "takes-the-first": async (t) => (await after(t, [2, 3, 1]))[2] === 2,
};
