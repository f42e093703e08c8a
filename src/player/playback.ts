import { batch, computed, signal } from "@preact/signals";
import type { Milestone } from "../trace/milestones/milestone.ts";
import type { Outcome } from "../trace/outcome.ts";
import type { Position } from "../trace/state.ts";
import type { Trace } from "../trace/trace.ts";
import { beatsAt, MILESTONE_BEATS } from "./pace.ts";

export const SPEEDS = {
  slow: { label: "Slow", perSecond: 0.8 },
  normal: { label: "Normal", perSecond: 2 },
  fast: { label: "Fast", perSecond: 8 },
  faster: { label: "Faster", perSecond: 60 },
  fastest: { label: "Fastest", perSecond: 6000 },
};

export const STRIDES = {
  line: "Line",
  compare: "Comparison",
  write: "Write",
  call: "Call",
  milestone: "Milestone",
};

export type Speed = keyof typeof SPEEDS;
export type Stride = keyof typeof STRIDES;

const FRAME_MS = 1000 / 60;

/** A reader's place in a trace, and the one timer that moves it. It knows nothing of the page. */
export class Playback {
  readonly trace = signal<Trace | undefined>(undefined);
  readonly step = signal(0);
  /** These two follow the trace as it grows. */
  readonly lastStep = signal(0);
  readonly outcome = signal<Outcome | undefined>(undefined);
  readonly playing = signal(false);
  readonly speed = signal<Speed>("normal");
  readonly stride = signal<Stride>("line");
  /** Undefined until the trace on show has been given them, by `mark`. */
  readonly milestones = signal<Milestone[] | undefined>(undefined);
  private readonly isForMilestone = signal(false);
  /** The milestone at this step, if the reader came here for it and not line by line. */
  readonly reached = computed(() =>
    this.isForMilestone.value
      ? this.milestones.value?.find(({ to }) => to === this.step.value)
      : undefined,
  );
  /** Moving forward goes no further than this step, and tells `onHeld`. Seeking ignores it. */
  barrier?: { step: number; onHeld: () => void };
  /** Called before each seek, move or play. It may start a run, for which that then waits. */
  beforeMove?: () => void;
  private waitingMoves?: (() => void)[];
  private readonly marked = new WeakMap<Trace, Milestone[]>();
  /** A move by milestone that was asked for before they were known. */
  private whenMarked?: () => void;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(trace?: Trace, step: number | "end" = 0) {
    if (trace) this.show(trace, step);
  }

  /** Takes up a trace, paused. For the one already shown, it only catches up with its growth. */
  show(trace: Trace, step: number | "end" = 0): void {
    if (trace.steps < 0) return;
    batch(() => {
      const isNew = trace !== this.trace.value;
      this.trace.value = trace;
      this.lastStep.value = trace.steps;
      this.outcome.value = trace.outcome;
      this.milestones.value = this.marked.get(trace);
      if (isNew) this.goTo(step);
    });
  }

  /** Gives a trace its milestones. Finding them takes code that a page at rest does not load. */
  mark(trace: Trace, milestones: Milestone[]): void {
    this.marked.set(trace, milestones);
    if (trace !== this.trace.value) return;
    this.milestones.value = milestones;
    this.whenMarked?.();
  }

  /** Another trace is on its way. Until `resume`, what the reader asks for is kept for that one. */
  wait(): void {
    this.waitingMoves ??= [];
  }

  /** Ends the wait, and makes the moves that were asked for meanwhile, or drops them. */
  resume(makesMoves = true): void {
    const moves = this.waitingMoves;
    this.waitingMoves = undefined;
    if (makesMoves) moves?.forEach((move) => this.ask(move));
  }

  seek(step: number | "end", isForMilestone = false): void {
    this.ask(() => this.goTo(step, isForMilestone));
  }

  /** A seek that is not the reader's, and so never waits. */
  goTo(step: number | "end", isForMilestone = false): void {
    const last = this.lastStep.value;
    batch(() => {
      this.pause();
      const within = step === "end" ? last : Math.max(0, Math.min(last, Math.round(step) || 0));
      this.arrive(within, isForMilestone);
    });
  }

  move(direction: 1 | -1, stride = this.stride.value): void {
    const isForMilestone = stride === "milestone";
    const move = (): void =>
      this.goTo(this.next(this.step.value, direction, stride), isForMilestone);
    this.ask(() => {
      if (isForMilestone && !this.milestones.value) this.whenMarked = move;
      else move();
    });
  }

  /** Goes to the line's next turn, or its first if none is left. False if it never runs. */
  runTo(position: Position): boolean {
    const trace = this.trace.value;
    const found = trace?.find(this.step.value, 1, position) ?? trace?.find(0, 1, position);
    if (found !== undefined) this.seek(found);
    return found !== undefined;
  }

  play(): void {
    this.ask(() => this.start());
  }

  pause(): void {
    clearTimeout(this.timer);
    this.whenMarked = undefined;
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  /** Milliseconds for which this step stays up while playing. */
  get interval(): number {
    const beat = 1000 / SPEEDS[this.speed.value].perSecond;
    const trace = this.trace.value;
    if (!trace || !this.isPaced) return Math.max(FRAME_MS, beat);
    if (this.reached.value) return beat * MILESTONE_BEATS;
    return this.stride.value === "line" ? beat * beatsAt(trace, this.step.value) : beat;
  }

  /** Any faster, and no step can be seen for itself. */
  private get isPaced(): boolean {
    return SPEEDS[this.speed.value].perSecond <= SPEEDS.fast.perSecond;
  }

  private arrive(step: number, isForMilestone: boolean): void {
    this.step.value = step;
    this.isForMilestone.value = isForMilestone;
  }

  private ask(move: () => void): void {
    this.beforeMove?.();
    if (this.waitingMoves) this.waitingMoves.push(move);
    else move();
  }

  private start(): void {
    if (this.playing.value || !this.trace.value) return;
    const restarts = this.isAtEnd(this.step.value);
    batch(() => {
      if (restarts) this.arrive(0, false);
      this.playing.value = true;
    });
    // The first move comes soon, so that the button is felt to work.
    this.timer = setTimeout(() => this.tick(), Math.min(this.interval, restarts ? 500 : 150));
  }

  private tick(): void {
    const moves = Math.max(1, Math.round((SPEEDS[this.speed.value].perSecond * FRAME_MS) / 1000));
    let step = this.step.value;
    for (let made = 0; made < moves; made++) step = this.next(step, 1, this.stride.value);
    batch(() => {
      // The last step's own sentence has the result.
      this.arrive(step, this.isPaced && !this.isAtEnd(step));
      if (this.isAtEnd(step) || step === this.barrier?.step) this.pause();
      else this.timer = setTimeout(() => this.tick(), this.interval);
    });
  }

  private isAtEnd(step: number): boolean {
    return step >= this.lastStep.value && this.outcome.value !== undefined;
  }

  private next(from: number, direction: 1 | -1, stride: Stride): number {
    const stopAt = this.barrier?.step ?? -1;
    const last = stopAt >= from ? stopAt : this.lastStep.value;
    if (direction > 0 && from === stopAt) this.barrier?.onHeld();
    const found = this.find(from, direction, stride);
    return Math.max(0, Math.min(last, found ?? (direction > 0 ? last : 0)));
  }

  private find(from: number, direction: 1 | -1, stride: Stride): number | undefined {
    if (stride === "line") return from + direction;
    if (stride !== "milestone") return this.trace.value?.find(from, direction, stride);
    const milestones = this.milestones.value;
    if (!milestones) return from;
    return direction > 0
      ? milestones.find(({ to }) => to > from)?.to
      : milestones.findLast(({ to }) => to < from)?.to;
  }
}
