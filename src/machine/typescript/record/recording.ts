import { HOST_FRAME } from "../../../trace/log.ts";
import type { Compiled } from "../compile/compile.ts";
import { Comparisons } from "../../record/comparisons.ts";
import { Frames } from "./frames.ts";
import { Heap } from "./heap.ts";
import type { Shadow } from "./provenance.ts";
import { Strays } from "./strays.ts";
import { Tape } from "../../record/tape.ts";
import { Timeline, type Phase } from "./timeline.ts";

/** The state that the parts of the recorder share. */
export class Recording {
  readonly program: Compiled;
  readonly tape = new Tape();
  readonly heap: Heap;
  readonly frames: Frames;
  readonly timeline: Timeline;
  readonly comparisons = new Comparisons(this.tape);
  readonly strays = new Strays(this.tape);
  readonly builtins = new Set<string>();
  readonly hostFrame: Shadow;
  /** The lowest id among the objects that were described for the present event. */
  firstNewId = Infinity;

  constructor(program: Compiled, phase: Phase, maxSteps: number) {
    const input = program.call?.args[program.call.input ?? -1];
    this.program = program;
    this.heap = new Heap(this.tape, Array.isArray(input) ? input.length : undefined);
    this.frames = new Frames(program, this.heap, this.tape);
    this.timeline = new Timeline(this.tape, this.heap, this.frames, phase, maxSteps);
    this.hostFrame = this.heap.make(HOST_FRAME, "frame");
  }

  /** The object that a code stands for, if the present event is the first to mention it. */
  newObject(code: number): Shadow | undefined {
    const shadow = this.heap.use(code);
    return shadow && shadow.id >= this.firstNewId ? shadow : undefined;
  }
}
