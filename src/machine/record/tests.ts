import { UNDEFINED } from "../../trace/codes.ts";
import { Kind } from "../../trace/log.ts";
import type { Flow } from "../compile/flow.ts";
import { UNKNOWN, confirmed, derived, type Provenance } from "./provenance.ts";
import type { Recording } from "./recording.ts";

/** A `var` that nothing has set is the one mirrored operand with no value on record. */
const orUndefined = (value: Provenance): Provenance =>
  value === UNKNOWN ? derived(UNDEFINED) : value;

/** Logs comparisons, and how each condition went. */
export class Tests {
  private readonly recording: Recording;

  constructor(recording: Recording) {
    this.recording = recording;
  }

  /** A whole condition, or a comparison whose operands the mirror already holds. */
  tested(site: number, passed: boolean): void {
    const { frames, timeline, program } = this.recording;
    const flow = program.flows[site];
    timeline.resume();
    if (!flow.operands) return this.settle(site, passed);
    const left = orUndefined(frames.resolve(flow.operands[0]));
    this.log(site, flow, left, orUndefined(frames.resolve(flow.operands[1])), passed);
  }

  compared(site: number, leftCode: number, rightCode: number, held: boolean): void {
    const { frames, timeline, program } = this.recording;
    const flow = program.flows[site];
    timeline.resume();
    const left = confirmed(frames.resolve(flow.operands?.[0]), leftCode);
    this.log(site, flow, left, confirmed(frames.resolve(flow.operands?.[1]), rightCode), held);
  }

  private log(site: number, flow: Flow, left: Provenance, right: Provenance, held: boolean): void {
    const { heap, frames, comparisons } = this.recording;
    heap.use(left.code);
    heap.use(right.code);
    comparisons.test(site, left, right, held, frames.top.inComparator);
    const verdict = held ? flow.ifHeld : flow.ifMissed;
    if (verdict) this.settle(verdict.site, verdict.passed);
  }

  private settle(site: number, passed: boolean): void {
    this.recording.tape.record(passed ? Kind.Passed : Kind.Failed, site);
  }
}
