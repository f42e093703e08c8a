import { StepFlag } from "../../../trace/log.ts";
import { TRACE_BYTES, type Limit } from "../../limits.ts";
import type { Frames } from "./frames.ts";
import type { Heap } from "./heap.ts";
import type { Tape } from "../../record/tape.ts";

/** Thrown out of the recorder when the trace may not grow. */
export class RecordingLimit extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit);
    this.limit = limit;
  }
}

/**
 * `waiting`: recording has not begun, but all is kept in case the program fails first.
 * `skipping`: the same, but the tape is wiped whenever it fills.
 */
export type Phase = "waiting" | "skipping" | "recording";

/** Decides where one step ends and the next begins. */
export class Timeline {
  phase: Phase;
  /** The output's length when recording began. */
  outputBefore = 0;
  /** A call has come back, so whatever its statement does next is a step of its own. */
  isInterrupted = false;
  /** The next statement joins the open step, which makes a one-line callback one step. */
  joinsNext = false;
  /**
   * Frames that an exception has left. They stay on the stack until the program goes on, so that
   * the last step of a failed run shows the variables at the fault.
   */
  unwound = 0;
  private readonly tape: Tape;
  private readonly heap: Heap;
  private readonly frames: Frames;
  private readonly maxSteps: number;

  constructor(tape: Tape, heap: Heap, frames: Frames, phase: Phase, maxSteps: number) {
    this.tape = tape;
    this.heap = heap;
    this.frames = frames;
    this.phase = phase;
    this.maxSteps = maxSteps;
  }

  /** Asked before a large array is described too, so that it is refused at once. */
  checkSize(coming = 0): void {
    if (this.tape.byteLength + coming > TRACE_BYTES) throw new RecordingLimit("trace");
  }

  open(site: number, flags = 0): void {
    const { tape, frames } = this;
    if (
      this.phase === "skipping" &&
      (tape.step >= this.maxSteps || 2 * tape.byteLength > TRACE_BYTES)
    )
      this.wipe();
    if (tape.step >= this.maxSteps) throw new RecordingLimit("steps");
    tape.closeStep(frames.top.record);
    tape.openStep(site, flags);
    this.isInterrupted = this.joinsNext = false;
    for (; this.unwound > 0; this.unwound--) frames.pop("throw");
  }

  /** Call before logging an event. */
  resume(): void {
    if (!this.isInterrupted && this.unwound === 0) return;
    const { stack } = this.frames;
    this.open(stack[Math.max(stack.length - 1 - this.unwound, 0)].site, StepFlag.resumed);
  }

  /** Makes the present state step 0. */
  beginRecording(): void {
    if (this.phase === "recording") return;
    this.wipe();
    this.phase = "recording";
    this.outputBefore = this.tape.output.length;
    this.isInterrupted = true;
  }

  private wipe(): void {
    this.tape.wipe(this.frames.top.site);
    this.frames.logAgain();
    for (const shadow of this.heap.objects) {
      if (shadow?.type === "block" && !shadow.isFreed) this.heap.logAgain(shadow);
    }
  }
}
