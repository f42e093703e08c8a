import { CONSTANT, FIRST_CONSTANT, SMALL_INTEGER, constantCode } from "../../trace/codes.ts";
import { IntList } from "../../trace/int-list.ts";
import { FLAG_BITS, KIND_BITS, STEP_LENGTH, Step, type Chunk } from "../../trace/log.ts";
import type { Outcome } from "../../trace/outcome.ts";

/** Writes the log and the table of steps. One step is always open, and only closed ones are sent. */
export class Tape {
  log = new IntList();
  /** Goes up each time the tape is wiped, which makes all that was logged before unknown again. */
  epoch = 0;
  /** The number, site and flags of the open step. */
  step = 0;
  site = 0;
  flags = 0;
  comparisons = 0;
  writes = 0;
  output = "";
  readonly typed: Outcome["typed"] = [];
  private readonly constants: string[] = [];
  private constantBytes = 0;
  private steps = new IntList();
  private closedLog = 0;
  private unsentOutput = "";
  private sent = { log: 0, steps: 0, constants: 0, typed: 0 };

  get byteLength(): number {
    return 4 * (this.log.length + this.steps.length) + this.constantBytes;
  }

  /** Returns its code. */
  addConstant(text: string): number {
    this.constantBytes += 2 * text.length;
    return constantCode(FIRST_CONSTANT + this.constants.push(text) - 1);
  }

  /** A constant's text, with its type letter. */
  constantText(code: number): string | undefined {
    return (code & 3) === CONSTANT ? this.constants[(code >> 2) - FIRST_CONSTANT] : undefined;
  }

  numberOf(code: number): number | undefined {
    if ((code & 3) === SMALL_INTEGER) return code >> 2;
    const text = this.constantText(code);
    return text?.[0] === "n" ? Number(text.slice(1)) : undefined;
  }

  addOutput(text: string): void {
    this.output += text;
    this.unsentOutput += text;
  }

  /** Appends a record and returns its offset. */
  record(kind: number, site: number, ...fields: number[]): number {
    const { log } = this;
    const offset = log.length;
    log.push(kind | (site << KIND_BITS));
    for (let at = 0; at < fields.length; at++) log.push(fields[at]);
    return offset;
  }

  /** `frame` is the Call record of the innermost frame. */
  closeStep(frame: number): void {
    const { steps } = this;
    this.closedLog = this.log.length;
    steps.push(this.flags | (this.site << FLAG_BITS));
    steps.push(frame);
    steps.push(this.closedLog);
    steps.push(this.comparisons);
    steps.push(this.writes);
    steps.push(this.output.length);
  }

  openStep(site: number, flags: number): void {
    this.step = this.steps.length / STEP_LENGTH;
    this.site = site;
    this.flags = flags;
  }

  siteOf(closedStep: number): number {
    return this.steps.get(closedStep * STEP_LENGTH + Step.Site) >> FLAG_BITS;
  }

  /** Starts again at step 0. Nothing may have been sent yet. */
  wipe(site: number): void {
    this.log = new IntList();
    this.steps = new IntList();
    this.epoch++;
    this.closedLog = this.comparisons = this.writes = 0;
    this.openStep(site, 0);
  }

  get hasUnsentSteps(): boolean {
    return this.steps.length > this.sent.steps;
  }

  takeChunk(): Chunk {
    const { sent, steps, constants, typed } = this;
    const chunk = {
      log: this.log.slice(sent.log, this.closedLog),
      steps: steps.slice(sent.steps, steps.length),
      constants: constants.slice(sent.constants),
      output: this.unsentOutput,
      typed: typed.slice(sent.typed),
    };
    this.unsentOutput = "";
    this.sent = {
      log: this.closedLog,
      steps: steps.length,
      constants: constants.length,
      typed: typed.length,
    };
    return chunk;
  }
}
