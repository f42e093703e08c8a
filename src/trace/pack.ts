import { KIND_MASK, lossTable, RECORD_LENGTHS, STEP_LENGTH, type Chunk } from "./log.ts";
import type { Outcome } from "./outcome.ts";
import { Trace } from "./trace.ts";

interface Packed extends Omit<Chunk, "log" | "steps" | "losses"> {
  log: number[];
  steps: number[];
  losses: [number, number][];
  outcome?: Outcome;
}

/**
 * Turns each field of a record into its difference from the last record like it, or with a `sign`
 * of 1, back again. In a loop those differences repeat, which a server's compression makes tiny.
 */
function recode(values: Iterable<number>, isLog: boolean, sign: 1 | -1): Int32Array<ArrayBuffer> {
  const [given, coded] = [Int32Array.from(values), Int32Array.from(values)];
  const plain = sign > 0 ? coded : given;
  const latest = new Map<number, number>();
  for (let at = 0, length; at < given.length; at += length) {
    length = isLog ? RECORD_LENGTHS[given[at] & KIND_MASK] : STEP_LENGTH;
    const kind = isLog ? given[at] : 0;
    const like = latest.get(kind);
    for (let field = 1; like !== undefined && field < length; field++) {
      coded[at + field] += sign * plain[like + field];
    }
    latest.set(kind, at);
  }
  return coded;
}

/**
 * A trace as text, to put in a page at build time. It is not a stored format: only the same build
 * reads it. The outcome's copied values are left out, since JSON cannot hold them all.
 */
export function packTrace({ store, outcome }: Trace): string {
  const packed: Packed = {
    program: store.program,
    log: [...recode(store.log.slice(0, store.log.length), true, -1)],
    steps: [...recode(store.steps.slice(0, store.steps.length), false, -1)],
    losses: [...(store.losses ?? [])].flatMap((kept, id) => (kept ? [[id, kept - 1]] : [])),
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
    log: recode(log, true, 1),
    steps: recode(steps, false, 1),
    losses: lossTable(losses),
  });
  trace.outcome = outcome;
  return trace;
}
