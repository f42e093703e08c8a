import { EMPTY, OBJECT_TYPES } from "./codes.ts";
import { Containers, Fact } from "./containers.ts";
import { countBelow, IntList, IntTable } from "./int-list.ts";
import {
  entryOfSlot,
  valueSlot,
  KIND_MASK,
  Kind,
  Layout,
  RECORD_LENGTHS,
  STEP_LENGTH,
  Step,
  type Chunk,
} from "./log.ts";
import { Moves } from "./moves.ts";
import type { Outcome } from "./outcome.ts";
import type { ProgramMap } from "./program-map.ts";
import { Decoder } from "./read-values.ts";
import type { Shape } from "./shape.ts";
import type { Slot, Value } from "./state.ts";

const BLOCK = OBJECT_TYPES.indexOf("block");
/** A stretch of the log is a few steps long. */
const STRETCH_BITS = 6;

/** Holds a trace's log, indexed by slot, and answers what a slot held at any point of it. */
export class IndexedLog {
  program: ProgramMap = { files: [], sites: [], functions: [], variables: [] };
  readonly log = new IntList();
  readonly steps = new IntList();
  readonly constants: string[] = [];
  readonly typed: Outcome["typed"] = [];
  readonly containers = new Containers(this.log);
  /** The ids of the allocated objects, in order, and the offsets of their Create and Free records. */
  readonly blocks: number[] = [];
  readonly blockRecords: number[] = [];
  losses: Chunk["losses"];
  /** The offset of each typed line's Input record. Lines read before recording began have none. */
  readonly inputs: (number | undefined)[] = [];
  output = "";
  private readonly decoder: Decoder = new Decoder(this);
  /** Most traces have none, and need not look. */
  private hasShapes = false;
  /** For each stretch of the log, the step in which it begins. */
  private readonly firstSteps = new IntTable();
  private stretches = 0;
  /** By array: its moves, and by address, the stores to its items since the first of them. */
  private readonly moved = new Map<number, { moves: Moves; stores: Map<number, number[]> }>();
  /** The steps at which the count of writes outgrew its 32 bits, as a long queue's can. */
  private readonly carries: number[] = [];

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
      if (step > 0 && this.writesAt(step) < this.writesAt(step - 1)) this.carries.push(step);
    }
    this.losses = chunk.losses;
  }

  private index(at: number): void {
    const { log, containers } = this;
    const kind = this.kind(at);
    if (kind === Kind.Store || kind === Kind.Write) this.indexStore(at);
    else if (kind === Kind.Move) this.indexMove(at);
    else if (kind === Kind.Input) this.inputs[log.get(at + 1)] = at;
    else if (kind === Kind.Create || kind === Kind.Call) {
      containers.set(log.get(at + 1), Fact.Start, at);
      if (kind === Kind.Create && log.get(at + 2) === BLOCK) this.addBlock(log.get(at + 1));
    } else if (kind === Kind.Free) {
      containers.set(log.get(at + 1), Fact.End, at);
      this.blockRecords.push(at);
    } else if (kind === Kind.Return) {
      const frame = log.get(log.get(at + 1) + 1);
      containers.set(frame, Fact.End, containers.get(frame, Fact.End) ?? at);
    }
  }

  private addBlock(id: number): void {
    this.blocks.push(id);
    this.blockRecords.push(this.recordOf(id));
  }

  private indexShape(at: number): void {
    this.hasShapes = true;
    const id = this.log.get(at + 1);
    const isListed = this.log.get(this.recordOf(id) + 2) === BLOCK;
    if (!isListed && this.decoder.shape(this.codeOf(at)).allocator) this.addBlock(id);
  }

  private indexStore(at: number): void {
    const slot = this.log.get(at + 2);
    if (slot === Layout.Shape) this.indexShape(at);
    const array = slot >= 0 && this.moved.get(this.log.get(at + 1));
    if (!array) return this.containers.addStore(at);
    const { address } = array.moves.follow(slot, at);
    const stores = array.stores.get(address);
    if (stores) stores.push(at);
    else array.stores.set(address, [at]);
  }

  private indexMove(at: number): void {
    const { log, moved } = this;
    const array = moved.get(log.get(at + 1)) ?? { moves: new Moves(), stores: new Map() };
    moved.set(log.get(at + 1), array);
    array.moves.add(at, log.get(at + 2), log.get(at + 3));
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
    let writes = this.column(step, Step.Writes) >>> 0;
    for (const carry of this.carries) if (carry <= step) writes += 2 ** 32;
    return writes;
  }

  /** The step during which the record at this offset was logged. */
  stepOf(at: number): number {
    const from = this.firstSteps.get(at >> STRETCH_BITS) ?? Math.max(0, this.lastStep);
    const to = this.firstSteps.get((at >> STRETCH_BITS) + 1) ?? this.lastStep;
    return from + countBelow(to - from, (more) => this.column(from + more, Step.LogEnd) <= at);
  }

  /** The offset of the last store to a slot before offset `end`. */
  lastStore(id: number, slot: number, end: number): number | undefined {
    const array = slot >= 0 && this.moved.get(id);
    if (!array) return this.containers.lastStore(id, slot, end);
    const { address } = array.moves.follow(slot, end);
    const stores = array.stores.get(address) ?? [];
    const count = countBelow(stores.length, (index) => stores[index] < end);
    if (count > 0) return stores[count - 1];
    return address < 0 ? undefined : this.containers.lastStore(id, address, end);
  }

  firstStore(id: number, slot: number): number | undefined {
    return this.containers.firstStore(id, slot);
  }

  /** The code of the value that a store wrote. */
  codeOf(store: number | undefined): number {
    return store === undefined ? EMPTY : this.log.get(store + 3);
  }

  code(id: number, slot: number, end: number): number {
    const store = this.lastStore(id, slot, end);
    return store === undefined && this.isFilled(id, slot) ? this.fillOf(id) : this.codeOf(store);
  }

  shapeOf(id: number): Shape | undefined {
    const store = this.hasShapes && id > 0 ? this.firstStore(id, Layout.Shape) : undefined;
    return store === undefined ? undefined : this.decoder.shape(this.codeOf(store));
  }

  /** Whether a slot has a value before any store to it: an item, or a field of its shape. */
  private isFilled(id: number, slot: number): boolean {
    const shape = this.shapeOf(id);
    if (!shape || slot >= 0) return shape !== undefined;
    return slot === valueSlot(entryOfSlot(slot)) && entryOfSlot(slot) in (shape.fields ?? []);
  }

  private fillOf(id: number): number {
    return this.log.get((this.firstStore(id, Layout.Shape) ?? 0) + 4);
  }

  /** The address in two fields of a record, from offset `at`. */
  addressAt(at: number): number {
    return (this.log.get(at) >>> 0) + this.log.get(at + 1) * 2 ** 32;
  }

  /** The address that a slot such as `Layout.Address` holds. */
  address(id: number, slot: number, end: number): number | undefined {
    const store = this.lastStore(id, slot, end);
    return store === undefined ? undefined : this.addressAt(store + 3);
  }

  slot(store: number | undefined): Slot {
    return {
      value: this.decode(this.codeOf(store)),
      identity: store === undefined ? 0 : this.log.get(store + 4),
      order: store ?? 0,
      changedAt: this.stepOf(store ?? 0),
    };
  }

  /** An item, or a field by its `valueSlot`. */
  item(id: number, index: number, end: number): Slot {
    const store = this.lastStore(id, index, end);
    if (store === undefined && this.isFilled(id, index)) {
      return {
        ...this.slot(undefined),
        value: this.decode(this.fillOf(id)),
        changedAt: this.stepOf(this.recordOf(id)),
      };
    }
    const slot = this.slot(store);
    const move = this.moved.get(id)?.moves.follow(index, end).move ?? 0;
    return slot.order > 0 && move > slot.order ? { ...slot, changedAt: this.stepOf(move) } : slot;
  }

  decode(code: number): Value {
    return this.decoder.value(code);
  }
}
