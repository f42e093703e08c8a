import { answerId, type Trial } from "./trial.ts";

export type Stability =
  | { kind: "stable" }
  /** `order` holds, for each place in the answer, the index in `input` that its value came from. */
  | { kind: "unstable"; input: number[]; order: number[] }
  /** The answer's values were computed rather than moved, so equal ones cannot be told apart. */
  | { kind: "unknown" };

/** Follows each element of a trial that sorted its input, by the identity that the trace gives it. */
export function stabilityOf({ input, trace }: Trial): Stability {
  const last = trace.at(trace.steps);
  const id = answerId(trace, last);
  if (id === undefined) return { kind: "unknown" };
  const slots = last.object(id).items();
  const order = slots.map(({ identity }) => identity - 1);
  const wereMoved =
    new Set(order).size === input.length &&
    order.every((from, at) => input[from] === slots[at].value);
  if (!wereMoved) return { kind: "unknown" };
  const crossed = order.some(
    (from, at) => at > 0 && input[from] === input[order[at - 1]] && from < order[at - 1],
  );
  return crossed ? { kind: "unstable", input, order } : { kind: "stable" };
}
