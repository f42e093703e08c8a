import { UNDEFINED } from "../../../trace/codes.ts";
import { Kind } from "../../../trace/log.ts";
import type { Flow, Verdict } from "../compile/flow.ts";
import { UNKNOWN, confirmed, derived } from "../../record/provenance.ts";
import type { Provenance } from "./provenance.ts";
import type { Recording } from "./recording.ts";

/** A `var` that nothing has set is the one mirrored operand with no value on record. */
const orUndefined = (value: Provenance): Provenance =>
  value === UNKNOWN ? derived(UNDEFINED) : value;

/** Logs comparisons, and how each condition went. Each method returns the step that follows, if certain. */
export class Tests {
  private readonly recording: Recording;

  constructor(recording: Recording) {
    this.recording = recording;
  }

  /** A whole condition, or a comparison whose operands the mirror already holds. */
  tested(site: number, passed: boolean): number | undefined {
    const { frames, timeline, program } = this.recording;
    const flow = program.flows[site];
    timeline.resume();
    if (!flow.operands) return this.settle(passed ? flow.ifHeld : flow.ifMissed);
    const left = orUndefined(frames.resolve(flow.operands[0]));
    return this.log(site, flow, left, orUndefined(frames.resolve(flow.operands[1])), passed);
  }

  compared(site: number, leftCode: number, rightCode: number, held: boolean): number | undefined {
    const { frames, timeline, program } = this.recording;
    const flow = program.flows[site];
    timeline.resume();
    const left = confirmed(frames.resolve(flow.operands?.[0]), leftCode);
    return this.log(
      site,
      flow,
      left,
      confirmed(frames.resolve(flow.operands?.[1]), rightCode),
      held,
    );
  }

  private log(
    site: number,
    flow: Flow,
    left: Provenance,
    right: Provenance,
    held: boolean,
  ): number | undefined {
    const { heap, frames, comparisons } = this.recording;
    heap.use(left.code);
    heap.use(right.code);
    comparisons.test(site, left, right, held, frames.top.inComparator);
    return this.settle(held ? flow.ifHeld : flow.ifMissed);
  }

  private settle(verdict?: Verdict): number | undefined {
    if (verdict)
      this.recording.tape.record(verdict.passed ? Kind.Passed : Kind.Failed, verdict.site);
    return verdict?.next;
  }
}
