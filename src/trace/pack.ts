import type { Chunk } from "./log.ts";
import type { Outcome } from "./outcome.ts";
import { Trace } from "./trace.ts";

type Numbers = "log" | "steps" | "losses";
type Packed = Omit<Chunk, Numbers> & Record<Numbers, number[]> & { outcome?: Outcome };

/**
 * A trace as text, to put in a page at build time. It is not a stored format: only the same build
 * reads it. The outcome's copied values are left out, since JSON cannot hold them all.
 */
export function packTrace({ store, outcome }: Trace): string {
  const packed: Packed = {
    program: store.program,
    log: [...store.log.slice(0, store.log.length)],
    steps: [...store.steps.slice(0, store.steps.length)],
    losses: [...store.losses].flat(),
    constants: store.constants,
    output: store.output,
    typed: store.typed,
    outcome: outcome && { ...outcome, call: undefined, variables: {} },
  };
  return JSON.stringify(packed);
}

export function unpackTrace(text: string): Trace {
  const { log, steps, losses, outcome, ...rest } = JSON.parse(text) as Packed;
  const trace = new Trace();
  trace.append({
    ...rest,
    log: Int32Array.from(log),
    steps: Int32Array.from(steps),
    losses: Int32Array.from(losses),
  });
  trace.outcome = outcome;
  return trace;
}
