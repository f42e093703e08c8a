import { HostSlot } from "./codes.ts";
import { FLAG_BITS, HOST_FRAME, Step, StepFlag, type Chunk } from "./log.ts";
import type { Outcome } from "./outcome.ts";
import type { ProgramMap } from "./program-map.ts";
import { positionOf } from "./read-frames.ts";
import { lifeOf, slotsOf } from "./read-objects.ts";
import { readCounts, readState } from "./read-state.ts";
import type { Counts, Life, Position, Slot, State } from "./state.ts";
import { IndexedLog } from "./indexed-log.ts";

/** A comparison of elements; a store into an array or block; a call or return; or a line. */
export type StepFilter = "compare" | "write" | "call" | Position;

type Block = { id: number; length: number; life: Life };

/** The record of one run. It grows while the run goes on. */
export class Trace {
  readonly store = new IndexedLog();
  /** Set when the run has ended. */
  outcome?: Outcome;
  private inputStore?: number;

  append(chunk: Chunk): void {
    this.store.append(chunk);
  }

  /** The number of the last step, or -1 while there is none. */
  get steps(): number {
    return this.store.lastStep;
  }

  /** The main file comes first. */
  get files(): ProgramMap["files"] {
    return this.store.program.files;
  }

  /** The id of the declared input array. */
  get input(): number | undefined {
    const store = (this.inputStore ??= this.store.firstStore(HOST_FRAME, HostSlot.Input));
    return store === undefined ? undefined : this.store.codeOf(store) >> 2;
  }

  /** A trace starts at the requested call, or at the top level if none was reached. */
  get beginsInCall(): boolean {
    return this.steps >= 1 && ["enter", "return"].includes(this.at(1).statement);
  }

  /** The declared search target. */
  get target(): Slot | undefined {
    const store = this.store.firstStore(HOST_FRAME, HostSlot.Target);
    return store === undefined ? undefined : this.store.slot(store);
  }

  /** Every allocated object, in order of allocation. */
  get blocks(): Block[] {
    return this.blockIds.map((id) => this.block(id));
  }

  /** Costs nothing, however many there are. */
  get blockIds(): readonly number[] {
    return this.store.blocks;
  }

  block(id: number): Block {
    return { id, length: slotsOf(this.store, id), life: lifeOf(this.store, id) };
  }

  /** The size of the recorded data, without the index that is built from it. */
  get byteLength(): number {
    const { log, steps, constants, output } = this.store;
    const characters = constants.reduce((sum, text) => sum + text.length, output.length);
    return 4 * (log.length + steps.length) + 2 * characters;
  }

  at(step: number): State {
    return readState(this.store, this.checked(step));
  }

  countsAt(step: number): Counts {
    return readCounts(this.store, this.checked(step));
  }

  /** The nearest matching step after or before `from`, and no later than `last`. */
  find(from: number, direction: 1 | -1, what: StepFilter, last = this.steps): number | undefined {
    const { store } = this;
    const onLine =
      typeof what === "string"
        ? []
        : store.program.sites.map(({ line, endLine = line }, site) => {
            const inFile = positionOf(store, site).file === what.file;
            return inFile && line <= what.line && what.line <= endLine;
          });
    for (let step = from + direction; step > 0 && step <= last; step += direction) {
      const header = store.column(step, Step.Site);
      if (typeof what === "string" ? header & StepFlag[what] : onLine[header >> FLAG_BITS]) {
        return step;
      }
    }
    return undefined;
  }

  private checked(step: number): number {
    if (Number.isInteger(step) && step >= 0 && step <= this.steps) return step;
    throw new RangeError(`The trace has no step ${step}: its last is ${this.steps}.`);
  }
}
