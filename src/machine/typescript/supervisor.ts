import type { Outcome } from "../../trace/outcome.ts";
import type { Compiled } from "./compile/compile.ts";
import { consoleText, localise } from "./console-text.ts";
import type { Meter } from "./engine/meter.ts";
import type { Bridge, Halt } from "./guest/protocol.ts";
import type { Listener } from "../language.ts";
import { OUTPUT_BYTES, isStackOverflow, limitsOf, type Limit, type Limits } from "../limits.ts";
import { Recorder } from "./record/recorder.ts";
import { RecordingLimit } from "./record/timeline.ts";
import type { RunRequest } from "../request.ts";
import type { SandboxHost } from "./sandbox.ts";

/** For copying results out of a program that has ended. */
const WINDING_UP_WORK = 500_000_000;

const PLAIN_ASCII = /^[ -~\n]*$/;
const encoder = new TextEncoder();

/** The host's side of a running program. It alone decides when and why the run ends. */
export class Supervisor implements SandboxHost {
  readonly limits: Limits;
  readonly recorder?: Recorder;
  /** The first reason to stop. Nothing that the program does after it counts. */
  ending?: { limit: Limit } | { halt: Halt };
  /** A fault of the machine's own. */
  failure?: unknown;
  private output = "";
  private outputBytes = 0;
  private outputBefore = 0;
  private readonly typed: Outcome["typed"] = [];
  private meter?: Meter;
  private deadline = Infinity;
  private isWindingUp = false;
  private isSealed = false;
  private readonly request: RunRequest;
  private readonly program: Compiled;
  readonly listener: Listener;

  constructor(request: RunRequest, program: Compiled, listener: Listener) {
    this.request = request;
    this.program = program;
    this.listener = listener;
    this.limits = limitsOf(request.limits);
    if (request.trace ?? true) this.recorder = new Recorder(request, program, this.limits.steps);
  }

  private get isOver(): boolean {
    return this.ending !== undefined || this.failure !== undefined;
  }

  start(meter: Meter): void {
    this.meter = meter;
    meter.allow(this.limits.work);
    this.deadline = performance.now() + this.limits.milliseconds;
  }

  /** Lets the harness run again, to hand over its last events. */
  windUp(): void {
    this.isWindingUp = true;
    this.meter?.allow(WINDING_UP_WORK);
  }

  /** Ignores all further events and output, such as those of getters run while copying values. */
  seal(): void {
    this.isSealed = true;
  }

  shouldInterrupt(): boolean {
    const isSpent = this.meter?.isSpent ?? false;
    if (isSpent) this.ending ??= { limit: "work" };
    if (this.isWindingUp) return isSpent;
    if (performance.now() > this.deadline) this.ending ??= { limit: "time" };
    return this.isOver;
  }

  onOutOfMemory(): void {
    this.ending ??= { limit: "memory" };
  }

  onFailure(error: unknown): void {
    if (isStackOverflow(error)) this.ending ??= { limit: "stack" };
    else if (this.meter?.isSpent) this.ending ??= { limit: "work" };
    else this.failure ??= error;
  }

  /** What was written and read. A trace that stopped early has the last word on that. */
  get console(): Pick<Outcome, "output" | "typed" | "outputBefore"> {
    if (!this.recorder)
      return { output: this.output, typed: this.typed, outputBefore: this.outputBefore };
    const { tape, timeline } = this.recorder.recording;
    return { output: tape.output, typed: tape.typed, outputBefore: timeline.outputBefore };
  }

  private flush(events: ArrayBuffer, texts: string): boolean {
    if (!this.isSealed) {
      const [constants, output] = JSON.parse(texts) as string[][];
      // Unsealed only on success: after a failure half-way, later events would make no sense.
      this.isSealed = true;
      try {
        const kept = output.filter((text) => this.fits(text));
        this.output += kept.join("");
        this.recorder?.consume(new Float64Array(events), constants, kept);
        if (kept.length < output.length) throw new RecordingLimit("output");
        this.isSealed = false;
      } catch (error) {
        if (!(error instanceof RecordingLimit)) throw error;
        // These events came before any other reason to stop.
        this.ending = { limit: error.limit };
      }
      // A run that is cut short sends only the chunks that a longer one would.
      const chunk = this.isOver ? undefined : this.recorder?.takeChunk(this.listener.isWatched);
      if (chunk) this.listener.onChunk(chunk);
    }
    return this.isOver && !this.isWindingUp;
  }

  private fits(text: string): boolean {
    this.outputBytes += PLAIN_ASCII.test(text) ? text.length : encoder.encode(text).length;
    return this.outputBytes <= OUTPUT_BYTES;
  }

  private readLine(): string | undefined {
    const { input = [], recordFrom } = this.request;
    const text = this.isOver ? undefined : input[this.typed.length];
    if (text === undefined) return undefined;
    const count = this.typed.push({ at: this.output.length, text });
    if (recordFrom && "inputs" in recordFrom && recordFrom.inputs === count)
      this.outputBefore = this.output.length;
    return text;
  }

  readonly bridge: Bridge = {
    flush: (events, texts) => this.flush(events, texts),
    begin: () => void (this.outputBefore = this.output.length),
    readLine: () => this.readLine(),
    readFile: (name) => {
      const { files = {} } = this.request;
      const text = Object.hasOwn(files, name) ? files[name] : undefined;
      return text?.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    },
    halt: (halt) => {
      this.ending ??= { halt: JSON.parse(halt) as Halt };
      // An async function that is interrupted hands back to its caller, which goes on for a while.
      this.seal();
    },
    originalText: (rewritten) => this.program.originalText(rewritten),
    format: consoleText,
    localise,
  };
}
