import { CONSTANT, FIRST_CONSTANT, SMALL_INTEGER, constantCode } from "../../trace/codes.ts";
import {
  FLAG_BITS,
  KIND_BITS,
  RECORD_LENGTHS,
  STEP_LENGTH,
  Step,
  type Chunk,
} from "../../trace/log.ts";
import type { Outcome } from "../../trace/outcome.ts";
import { Spool } from "./spool.ts";

const LONGEST_RECORD = Math.max(...RECORD_LENGTHS);
/** The least that is worth a chunk of its own, when nobody is watching. */
const UNWATCHED_STEPS = 1000;

/** Writes the log and the table of steps. One step is always open, and only closed ones are sent. */
export class Tape {
  log = new Spool();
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
  private steps = new Spool();
  /** The site of each closed step. None is ever taken. */
  private sites = new Spool();
  private closedLog = 0;
  private unsentOutput = "";
  private sent = { constants: 0, typed: 0 };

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

  /** Appends a record and returns its offset. Its kind says how many of the fields are kept. */
  record(kind: number, site: number, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0): number {
    const { log } = this;
    const { length: offset, used: at } = log;
    const values = log.withRoom(LONGEST_RECORD);
    values[at] = kind | (site << KIND_BITS);
    values[at + 1] = a;
    values[at + 2] = b;
    values[at + 3] = c;
    values[at + 4] = d;
    values[at + 5] = e;
    values[at + 6] = f;
    values[at + 7] = g;
    log.used = at + RECORD_LENGTHS[kind];
    return offset;
  }

  /** `frame` is the Call record of the innermost frame. */
  closeStep(frame: number): void {
    const { steps } = this;
    const { used: at } = steps;
    const values = steps.withRoom(STEP_LENGTH);
    values[at + Step.Site] = this.flags | (this.site << FLAG_BITS);
    values[at + Step.Frame] = frame;
    values[at + Step.LogEnd] = this.closedLog = this.log.length;
    values[at + Step.Comparisons] = this.comparisons;
    values[at + Step.Writes] = this.writes;
    values[at + Step.Output] = this.output.length;
    steps.used = at + STEP_LENGTH;
    this.sites.withRoom(1)[this.sites.used++] = this.site;
  }

  openStep(site: number, flags: number): void {
    this.step = this.sites.length;
    this.site = site;
    this.flags = flags;
  }

  siteOf(closedStep: number): number {
    return this.sites.values[closedStep];
  }

  /** Starts again at step 0. Nothing may have been sent yet. */
  wipe(site: number): void {
    this.log = new Spool();
    this.steps = new Spool();
    this.sites = new Spool();
    this.epoch++;
    this.closedLog = this.comparisons = this.writes = 0;
    this.openStep(site, 0);
  }

  /** Whether enough steps have been closed to make a chunk. */
  isWorthSending(isWatched = false): boolean {
    return this.steps.used / STEP_LENGTH >= (isWatched ? 1 : UNWATCHED_STEPS);
  }

  takeChunk(): Chunk {
    const { sent, steps, constants, typed } = this;
    const chunk = {
      log: this.log.take(this.closedLog),
      steps: steps.take(steps.length),
      constants: constants.slice(sent.constants),
      output: this.unsentOutput,
      typed: typed.slice(sent.typed),
    };
    this.unsentOutput = "";
    this.sent = { constants: constants.length, typed: typed.length };
    return chunk;
  }
}
