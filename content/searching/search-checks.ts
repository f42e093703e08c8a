// What the checks of this chapter's exercises have in common.
import {
  range,
  SEARCHES,
  type Program,
  type Result,
  type Tester,
} from "stepbook/checks";

/** Calls `name(values, target)`. Counting reads takes a second run, so only a budget asks for it. */
export const searchWith =
  (name: string, steps?: number) =>
  (
    t: Program,
    values: unknown[],
    target: number,
    countReads = false,
  ) =>
    t.call(name, [values, target], {
      target: 1,
      ban: SEARCHES,
      countReads,
      steps,
    });

/** 10, 20, 30 and so on: easy to follow, for a first case or to recognise a mistake. */
export const tens = (n: number) =>
  range(1, n + 1).map((i) => 10 * i);

export const eventsOf = ({ trace, steps }: Result) =>
  range(1, steps + 1).flatMap(
    (step) => trace.at(step).events,
  );

/**
 * A probe chooses a side, so it must land on a value. A last test with `===` may look just outside
 * the array, as `undefined` is truly not the target.
 */
export function probesInside(
  t: Tester,
  run: Result,
): void {
  for (const event of eventsOf(run)) {
    if (
      event.kind !== "compare" ||
      !/[<>]/.test(event.operator)
    )
      continue;
    if (
      event.left.value === undefined ||
      event.right.value === undefined
    )
      t.staysInside(run);
  }
}
