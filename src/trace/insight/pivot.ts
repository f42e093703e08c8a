import type { Comparator, State, Variable } from "../state.ts";
import type { Trace } from "../trace.ts";
import { framesOf } from "./lookup.ts";
import type { PictureOptions } from "./options.ts";
import { forEachTest, PASS_STEPS } from "./scan.ts";

/** What an element may still be, compared with another: a set of these bits. */
const LESS = 1;
export const EQUAL = 2;
const GREATER = 4;
const ANY = LESS | EQUAL | GREATER;

export const SIGNS = ["?", "<", "=", "≤", ">", "≠", "≥", "?"];

const WHEN_TRUE: Record<Comparator, number> = {
  "<": LESS,
  "<=": LESS | EQUAL,
  ">": GREATER,
  ">=": GREATER | EQUAL,
  "===": EQUAL,
  "==": EQUAL,
  "!==": LESS | GREATER,
  "!=": LESS | GREATER,
};

const mirrored = (bits: number): number =>
  (bits & EQUAL) | (bits & LESS ? GREATER : 0) | (bits & GREATER ? LESS : 0);

/** The pivot of the running call, or of the call that it is helping. */
export function pivotAt(state: State, { pivot }: PictureOptions): Variable | undefined {
  if (pivot === false) return undefined;
  const [inner, caller] = framesOf(state);
  const frames = caller && caller.name !== inner.name ? [inner, caller] : [inner];
  return frames
    .flatMap(({ variables }) => variables)
    .find(({ name, identity }) => identity !== 0 && (name === pivot || /^pivot/i.test(name)));
}

/** What the tests since the pivot was chosen have shown of each element, by its identity. */
export function sidesOf(trace: Trace, state: State, pivot: Variable): Map<number, number> {
  const sides = new Map<number, number>();
  const last = Math.min(state.step, pivot.changedAt + PASS_STEPS);
  forEachTest(trace, pivot.changedAt, last, ({ operator, result, left, right }) => {
    const isPivot = [left, right].map(
      ({ identity, value }) => identity === pivot.identity && value === pivot.value,
    );
    if (isPivot[0] === isPivot[1]) return;
    const bits = result ? WHEN_TRUE[operator] : ANY & ~WHEN_TRUE[operator];
    const { identity } = isPivot[0] ? right : left;
    sides.set(identity, (sides.get(identity) ?? ANY) & (isPivot[0] ? mirrored(bits) : bits));
  });
  return sides;
}
