/** Decides where one step ends and the next begins. */
import { EMPTY } from "../../../trace/codes.ts";
import { Kind, ROOT_FRAME, StepFlag } from "../../../trace/log.ts";
import { Comparisons } from "../../record/comparisons.ts";
import type { Tape } from "../../record/tape.ts";
import type { Process } from "../vm/process.ts";
import { trap } from "../vm/trap.ts";
import { Activation } from "./activation.ts";
import { SILENT, type Value } from "./mirror/cells.ts";
import type { Mirror } from "./mirror/mirror.ts";
import type { CallPlan, StepPlan } from "./plan/probes.ts";

export class Timeline {
  readonly root = new Activation(ROOT_FRAME);
  readonly stack = [this.root];
  readonly comparisons: Comparisons;
  top = this.root;
  /** A call has come back, so whatever its statement does next is a step of its own. */
  isInterrupted = false;
  /** A `return` joins the open step, which makes a callback of one statement one step. */
  joinsNext = false;
  isUnwinding = false;
  private readonly process: Process;
  private readonly mirror: Mirror;
  private readonly tape: Tape;

  constructor(process: Process, mirror: Mirror) {
    this.process = process;
    this.mirror = mirror;
    this.tape = mirror.tape;
    this.comparisons = new Comparisons(this.tape);
    this.root.record = this.tape.record(Kind.Call, 0, ROOT_FRAME, 0, -1);
  }

  /** The call that the innermost of the program's functions is making. */
  get call(): CallPlan | undefined {
    const { frame, plan } = this.top;
    const site = frame && this.process.stack.siteOf(frame);
    return site && plan?.calls.get(site.instruction);
  }

  push(activation: Activation): void {
    this.stack.push((this.top = activation));
  }

  pop(): void {
    this.stack.pop();
    this.top = this.stack[this.stack.length - 1];
  }

  open(site: number, flags = 0): void {
    const { tape, top, mirror } = this;

    if (tape.step >= this.process.limits.steps) trap({ is: "limit", limit: "steps" });
    mirror.checkSize();
    tape.closeStep(top.record);
    tape.openStep(site, flags);
    this.isInterrupted = this.joinsNext = false;
    if (top.ended.length > 0) this.removeEnded();
  }

  /** A function's own variables are still shown as it returns. */
  private removeEnded(): void {
    const { top, tape, mirror } = this;
    for (let cell; (cell = top.ended.pop());) {
      if (top.cells[cell.slot] !== cell || top.plan?.variables[cell.slot].isOutermost) continue;
      tape.record(Kind.Store, 0, top.id, cell.slot, EMPTY, 0);
      mirror.drop(cell);
    }
  }

  begin(step: StepPlan, isAgain: boolean): void {
    const { top } = this;
    if (
      (top.step === step && !top.isDone && !isAgain) ||
      (step.kind === "leave" && top.isReturning)
    )
      return;
    if (top.declaring) this.declare();
    // A call that throws leaves its writes behind.
    if (this.mirror.dirty.length > 0) this.mirror.flush(SILENT);
    if (this.joinsNext && step.kind === "return") this.tape.site = step.site;
    else this.open(step.site);
    top.step = step;
    top.isReturning = step.kind === "return";
    top.isDone = this.isUnwinding = this.joinsNext = false;
    if (step.kind === "loop") this.comparisons.forget();
  }

  /** Call before logging an event. */
  resume(): void {
    if (this.isInterrupted) this.open(this.top.site, StepFlag.resumed);
  }

  /** As `resume`, for what a destructor may have caused. Its brace becomes a step only then. */
  reach(): void {
    const { top } = this;
    const step = this.call?.step;
    if (!step || step === top.step) return this.resume();
    this.declare();
    this.open(step.site);
    top.step = step;
  }

  /** The variable that is being declared has all the value that it will be given. */
  declare(source?: Value): void {
    const { top, mirror } = this;
    const cell = top.declaring;
    top.declaring = undefined;
    if (!cell || this.isUnwinding) return;
    this.resume();
    mirror.assign(cell, source, top.plan?.variables[cell.slot].site ?? SILENT);
  }
}
