import { CONSTANT, EMPTY, OBJECT, OBJECT_TYPES } from "./codes.ts";
import { Containers, Fact } from "./containers.ts";
import { countBelow, IntList, IntTable } from "./int-list.ts";
import { KIND_MASK, Kind, RECORD_LENGTHS, STEP_LENGTH, Step, type Chunk } from "./log.ts";
import type { Outcome } from "./outcome.ts";
import type { ProgramMap } from "./program-map.ts";
import type { Slot, StepEvent, Value } from "./state.ts";

const BLOCK = OBJECT_TYPES.indexOf("block");
/** A stretch of the log is a few steps long. */
const STRETCH_BITS = 6;
const FIXED_VALUES: Value[] = [undefined, null, true, false, { kind: "empty" }];

/** Holds a trace's log, indexed by slot, and answers what a slot held at any point of it. */
export class IndexedLog {
  program: ProgramMap = { files: [], sites: [], functions: [], variables: [] };
  readonly log = new IntList();
  readonly steps = new IntList();
  readonly constants: string[] = [];
  readonly typed: Outcome["typed"] = [];
  readonly containers = new Containers(this.log);
  /** The ids of the blocks from `alloc`, in order, and the offsets of their Create and Free records. */
  readonly blocks: number[] = [];
  readonly blockRecords: number[] = [];
  losses: Chunk["losses"];
  /** The offset of each typed line's Input record. Lines read before recording began have none. */
  readonly inputs: (number | undefined)[] = [];
  output = "";
  /** For each stretch of the log, the step in which it begins. */
  private readonly firstSteps = new IntTable();
  private stretches = 0;

  append(chunk: Chunk): void {
    const { log } = this;
    const start = log.length;
    const firstNew = this.lastStep + 1;
    if (chunk.program) this.program = chunk.program;
    log.append(chunk.log);
    this.steps.append(chunk.steps);
    for (const text of chunk.constants) this.constants.push(text);
    for (const line of chunk.typed) this.typed.push(line);
    this.output += chunk.output;
    for (let at = start; at < log.length; at += RECORD_LENGTHS[this.kind(at)]) this.index(at);
    for (let step = firstNew, last = this.lastStep; step <= last; step++) {
      const end = this.column(step, Step.LogEnd);
      while (this.stretches << STRETCH_BITS < end) this.firstSteps.set(this.stretches++, step);
    }
    this.losses = chunk.losses;
  }

  protected index(at: number): void {
    const { log, containers } = this;
    const kind = this.kind(at);
    if (kind === Kind.Store || kind === Kind.Write) containers.addStore(at);
    else if (kind === Kind.Input) this.inputs[log.get(at + 1)] = at;
    else if (kind === Kind.Create || kind === Kind.Call) {
      containers.set(log.get(at + 1), Fact.Start, at);
      if (kind === Kind.Call || log.get(at + 2) !== BLOCK) return;
      this.blocks.push(log.get(at + 1));
      this.blockRecords.push(at);
    } else if (kind === Kind.Free) {
      containers.set(log.get(at + 1), Fact.End, at);
      this.blockRecords.push(at);
    } else if (kind === Kind.Return) {
      const frame = log.get(log.get(at + 1) + 1);
      containers.set(frame, Fact.End, containers.get(frame, Fact.End) ?? at);
    }
  }

  /** The offset of a container's Create or Call record, or -1 if the trace has none. */
  recordOf(id: number): number {
    return this.containers.get(id, Fact.Start) ?? -1;
  }

  lostAt(id: number): number | undefined {
    const kept = this.losses?.[id];
    return kept ? kept - 1 : undefined;
  }

  /** The step that freed a block, or in which a call first returned. */
  endOf(id: number): number | undefined {
    const end = this.containers.get(id, Fact.End);
    return end === undefined ? undefined : this.stepOf(end);
  }

  kind(at: number): number {
    return this.log.get(at) & KIND_MASK;
  }

  get lastStep(): number {
    return this.steps.length / STEP_LENGTH - 1;
  }

  column(step: number, column: number): number {
    return this.steps.get(step * STEP_LENGTH + column);
  }

  writesAt(step: number): number {
    return this.column(step, Step.Writes);
  }

  /** The writes of a Move record, which only a `LogWithMoves` meets. */
  movedBy?(at: number): StepEvent[];

  /** The step during which the record at this offset was logged. */
  stepOf(at: number): number {
    const from = this.firstSteps.get(at >> STRETCH_BITS) ?? Math.max(0, this.lastStep);
    const to = this.firstSteps.get((at >> STRETCH_BITS) + 1) ?? this.lastStep;
    return from + countBelow(to - from, (more) => this.column(from + more, Step.LogEnd) <= at);
  }

  /** The offset of the last store to a slot before offset `end`. */
  lastStore(id: number, slot: number, end: number): number | undefined {
    return this.containers.lastStore(id, slot, end);
  }

  firstStore(id: number, slot: number): number | undefined {
    return this.containers.firstStore(id, slot);
  }

  /** The code of the value that a store wrote. */
  codeOf(store: number | undefined): number {
    return store === undefined ? EMPTY : this.log.get(store + 3);
  }

  code(id: number, slot: number, end: number): number {
    return this.codeOf(this.lastStore(id, slot, end));
  }

  slot(store: number | undefined): Slot {
    return {
      value: this.decode(this.codeOf(store)),
      identity: store === undefined ? 0 : this.log.get(store + 4),
      order: store ?? 0,
      changedAt: this.stepOf(store ?? 0),
    };
  }

  item(id: number, index: number, end: number): Slot {
    return this.slot(this.lastStore(id, index, end));
  }

  decode(code: number): Value {
    const payload = code >> 2;
    if ((code & 3) === OBJECT) return { kind: "reference", id: payload };
    if ((code & 3) !== CONSTANT) return payload;
    if (payload < FIXED_VALUES.length) return FIXED_VALUES[payload];
    const constant = this.constants[payload - FIXED_VALUES.length];
    const text = constant.slice(1);
    if (constant[0] === "n") return Number(text);
    if (constant[0] === "b") return BigInt(text);
    return constant[0] === "y" ? { kind: "symbol", text } : text;
  }
}
