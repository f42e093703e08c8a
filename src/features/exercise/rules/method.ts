// How an answer went about its work, for tasks that name a method.
import type { Value } from "../../../trace/state.ts";
import { hasItems, isInside } from "../../../trace/values.ts";
import type { Result } from "./result.ts";
import { range, same } from "./values.ts";

type Recorded = Pick<Result, "trace">;

/**
 * Each order that the call's first array goes through, beginning with its own. The moments in the
 * middle of a swap or a shift, when a value is missing, are left out. Its values must be primitive.
 */
export function ordersOf<T extends Value = number>({ trace }: Recorded): T[][] {
  const { input } = trace;
  if (input === undefined) return [];
  const orderAt = (step: number): T[] =>
    trace
      .at(step)
      .object(input)
      .items()
      .map(({ value }) => value as T);
  const orders = [orderAt(0)];
  const contents = orders[0].map(String).sort();
  for (let step = trace.find(0, 1, "write"); step; step = trace.find(step, 1, "write")) {
    const order = orderAt(step);
    if (!same(order, orders.at(-1)) && same(order.map(String).sort(), contents)) orders.push(order);
  }
  return orders;
}

/** The first read of an index that its array does not have, as the code wrote it. */
export function strayRead({ trace }: Recorded): { label: string; line: number } | undefined {
  for (const step of range(1, trace.steps + 1)) {
    const state = trace.at(step);
    for (const event of state.events) {
      if (event.kind !== "read" || event.place.kind !== "item" || event.value !== undefined)
        continue;
      const array = state.object(event.place.object);
      if (hasItems(array) && !isInside(array, event.place.index))
        return { label: event.label, line: state.line };
    }
  }
  return undefined;
}
