/** What a generated question can ask of a run. */
import { formatValue } from "../../../trace/format.ts";
import { inputSlots } from "../../../trace/insight/lookup.ts";
import { milestonesOf } from "../../../trace/milestones/milestones.ts";
import { stepsOf } from "../../../trace/moments.ts";
import { probesOf } from "../../../trace/questions/probes.ts";
import type { Trace } from "../../../trace/trace.ts";

export interface Reading {
  text: string;
  /** The step that settles it. */
  step: number;
  /** Of an answer that is a sequence: each item, and the step that settles that. */
  parts?: Reading[];
}

type Reader = (trace: Trace, step: number) => Reading | undefined;

const NO_LEAK = "No leak";

const timesOf = (trace: Trace, kind: string, step: number): number[] =>
  stepsOf(trace, { kind, time: 1 }).filter((at) => at <= step);

const counted =
  (count: "comparisons" | "writes", kind: string): Reader =>
  (trace, step) => ({
    text: String(trace.countsAt(step)[count]),
    step: timesOf(trace, kind, step).at(-1) ?? step,
  });

const happened =
  (kind: string): Reader =>
  (trace, step) => {
    const steps = timesOf(trace, kind, step);
    return { text: String(steps.length), step: steps.at(-1) ?? step };
  };

/** The line on which the first block to leak was made, or was lost. */
const leaked =
  (event: "bornAt" | "lostAt"): Reader =>
  (trace, step) => {
    const [lost] = timesOf(trace, "leak", step);
    const block = trace.blocks.find(({ life }) => life.lostAt === lost && !life.freedAt);
    const at = lost === undefined ? undefined : block?.life[event];
    if (at !== undefined) return { text: `Line ${trace.at(at).line}`, step: at };
    return event === "lostAt" ? { text: NO_LEAK, step } : undefined;
  };

const READERS = {
  array(trace, step) {
    const state = trace.at(step);
    const items = inputSlots(trace, state).map(({ value }) => formatValue(state, value));
    return items.length > 0 ? { text: `[${items.join(", ")}]`, step } : undefined;
  },
  result(trace, step) {
    const state = trace.at(step);
    return state.result && { text: formatValue(state, state.result.value), step };
  },
  output: (trace, step) => ({ text: trace.at(step).output.trimEnd(), step }),
  probes(trace, step) {
    const parts = (probesOf(trace) ?? [])
      .map(({ index, state }) => ({ text: String(index), step: state.step }))
      .filter((part) => part.step <= step);
    const last = parts.at(-1);
    return last && { text: parts.map(({ text }) => text).join(", "), step: last.step, parts };
  },
  comparisons: counted("comparisons", "comparison"),
  writes: counted("writes", "write"),
  swaps: happened("swap"),
  resizes: happened("resize"),
  copies(trace, step) {
    const resizes = (milestonesOf(trace)?.finish() ?? []).filter(
      ({ kind, to }) => kind === "resize" && to <= step,
    );
    const writesAt = (at: number): number => trace.countsAt(at).writes;
    const copies = resizes.reduce((sum, { from, to }) => sum + writesAt(to) - writesAt(from), 0);
    return { text: String(copies), step: resizes.at(-1)?.to ?? step };
  },
  leak: leaked("lostAt"),
  "leaked-block": leaked("bornAt"),
} satisfies Record<string, Reader>;

export type Ask = keyof typeof READERS;

export const ASKS = Object.keys(READERS) as Ask[];

/** Nothing if the run has no such thing to read. */
export function read(ask: Ask, trace: Trace, step: number): Reading | undefined {
  const reading: Reading | undefined = READERS[ask](trace, step);
  return reading?.text ? reading : undefined;
}
