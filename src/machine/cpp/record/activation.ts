import type { Frame } from "../vm/code.ts";
import type { Cell, Holder, Value } from "./mirror/cells.ts";
import type { Region } from "./mirror/regions.ts";
import type { CallPlan, FunctionPlan, StepPlan } from "./plan/probes.ts";

/** A call of one of the program's functions, or the root frame. */
export class Activation implements Holder {
  id: number;
  readonly kind = "frame";
  readonly owner = undefined;
  shift = 0;
  /** The root frame runs no code. */
  readonly plan: FunctionPlan | undefined;
  readonly frame: Frame | undefined;
  /** Its Call record. */
  record = 0;
  /** By slot: its variables, and the regions of those that lie in another's bytes. */
  cells: (Cell | undefined)[] = [];
  readonly borrowed: (Region | undefined)[] = [];
  readonly held: (Value | undefined)[] = [];
  given: (Value | undefined)[] = [];
  step: StepPlan | undefined = undefined;
  /** Its loop's test has been made, so the same statement would be another step. */
  isDone = false;
  isReturning = false;
  /** A variable whose first value is still being worked out. */
  declaring: Cell | undefined = undefined;
  declared: Cell | undefined = undefined;
  /** Variables that have ended. They go at the next step, so that this one can show them. */
  ended: Cell[] = [];
  /** The variable of each `catch` that is running. IR does not mark where these end. */
  readonly caught: (Cell | undefined)[] = [];
  returning: Value | undefined = undefined;
  received: Value | undefined = undefined;
  /** The comparisons of the library call in progress: its own, and its calls of the program's comparator. */
  ticks = 0;
  comparatorCalls = 0;
  inComparator = false;
  /** The call that led to the function above it. */
  calling: CallPlan | undefined = undefined;
  /** For a callback: what the library had written before it. */
  outerWrites: Cell[] | undefined = undefined;

  constructor(id: number, plan?: FunctionPlan, frame?: Frame) {
    this.id = id;
    this.plan = plan;
    this.frame = frame;
  }

  get site(): number {
    return this.step?.site ?? this.plan?.header ?? 0;
  }
}
