import { FALSE, UNSET } from "../../../../trace/codes.ts";
import { Kind, LENGTH_SLOT } from "../../../../trace/log.ts";
import { derived } from "../../../record/provenance.ts";
import type { Pointer } from "../../vm/host.ts";
import { blankness, countIn, isSet, pointerIn } from "./bytes.ts";
import { Cell, NOWHERE, type Composite, type Row } from "./cells.ts";
import type { Form } from "./forms.ts";
import type { Mirroring } from "./mirroring.ts";
import { Region, touchRow } from "./regions.ts";

/** Past this many, an item that is as the array's fill has no record until it is used. */
const RECORDED_AT_ONCE = 512;

interface Extent extends Pointer {
  length: number;
  capacity?: number;
}

/** Items that lie side by side: an array, an allocated block, a `vector`, or an `optional` object. */
export class Items implements Composite, Row {
  id: number;
  readonly kind: "items" | "single";
  readonly owner: Cell;
  shift = 0;
  readonly holder = this;
  readonly row: Row | undefined;
  readonly form: Form;
  readonly stride: number;
  private readonly mirror: Mirroring;
  private readonly made: (Cell | undefined)[] = [];
  private readonly isInline: boolean;
  private readonly fill: number;
  /** What the bytes of an object are like, if it is as the fill. */
  private blank?: ReturnType<typeof blankness>;
  private extent: Extent;
  private region?: Region;
  /** How many items the trace has been told of. */
  private known = 0;

  constructor(mirror: Mirroring, owner: Cell, isAllocated: boolean, isSingle: boolean) {
    const { kind, item } = owner.form;
    this.kind = isSingle ? "single" : "items";
    this.owner = owner;
    this.mirror = mirror;
    this.form = item;
    this.row = kind === "array" ? this : undefined;
    this.stride = kind === "bits" ? 1 / 8 : Math.max(item.size, 1);
    this.isInline = kind === "array" || kind === "optional";
    this.extent = this.measure();
    this.fill = this.findFill();
    const type = isAllocated && kind === "array" ? "block" : "array";
    this.id = mirror.create(owner, type, this.extent.length, this.fill);
  }

  get room(): number {
    return this.extent.block;
  }

  private measure(): Extent {
    const { owner, stride } = this;
    const { memory } = this.mirror;
    const { block, address, form } = owner;
    if (form.kind === "array") return { block, address, length: Math.floor(form.size / stride) };
    if (form.kind === "optional") {
      const hasValue = isSet(memory, block, address + stride, 1) && memory.bytes[address + stride];
      return { block, address, length: hasValue ? 1 : 0 };
    }
    const first = pointerIn(memory, owner, 0);
    const [length, capacity] =
      form.kind === "bits"
        ? [countIn(memory, owner, 8), 64 * countIn(memory, owner, 16)]
        : [8, 16].map((at) =>
            Math.floor((pointerIn(memory, owner, at).address - first.address) / stride),
          );
    const isSound =
      length >= 0 &&
      length <= capacity &&
      memory.canReach(first.block, first.address, capacity * stride);
    return isSound
      ? { ...first, length, capacity }
      : { block: 0, address: 0, length: 0, capacity: 0 };
  }

  /** The last item is the likeliest to be untouched. */
  private findFill(): number {
    const { mirror, form, stride } = this;
    const { block, address, length } = this.extent;
    if (length <= RECORDED_AT_ONCE) {
      if (this.isInline || !form.isScalar) return UNSET;
      return form.kind === "bool"
        ? FALSE
        : form.kind === "string"
          ? mirror.writer.string("")
          : mirror.scalars.encode(form, 0, 0);
    }
    if (form.isScalar) return this.codeAt(length - 1);
    const last = address + (length - 1) * stride;
    if (!(this.blank = blankness(mirror.memory, last, stride))) return UNSET;
    const sample = new Cell(NOWHERE, 0, form, block, last);
    mirror.show(sample);
    return sample.value.code;
  }

  private codeAt(index: number): number {
    const { block, address } = this.extent;
    const { scalars, memory } = this.mirror;
    if (this.stride >= 1) return scalars.at(this.form, block, address + index * this.stride);
    return scalars.encode(this.form, (memory.bytes[address + (index >> 3)] >> (index & 7)) & 1, 0);
  }

  private make(index: number): Cell {
    const { block, address } = this.extent;
    const cell = new Cell(this, index, this.form, block, address + Math.floor(index * this.stride));
    if (this.stride < 1) cell.bits = { from: index & 7, count: 1 };
    return (this.made[index] = cell);
  }

  at(index: number): Cell | undefined {
    if (index >= this.known) return undefined;
    let cell = this.made[index];
    if (cell) return cell;
    cell = this.make(index);
    if (this.form.isScalar) cell.value = { ...derived(this.fill), home: this, slot: index };
    else this.mirror.show(cell);
    return cell;
  }

  *from(index: number): Iterator<Cell, void> {
    for (let cell; (cell = this.at(index++));) yield cell;
  }

  cells(): Cell[] {
    return this.made.filter((cell): cell is Cell => cell?.isGone === false);
  }

  cellAt(address: number): Cell | undefined {
    return this.isInline
      ? this.at(Math.floor((address - this.owner.address) / this.stride))
      : undefined;
  }

  touch(from: number, to: number, mark: (cell: Cell) => void): void {
    const { form, address } = this.owner;
    if (form.kind !== "array") mark(this.owner);
    else touchRow(this, address, from, Math.min(to, address + form.size), mark);
  }

  private isAsFill(index: number): boolean {
    const isLarge = this.extent.length > RECORDED_AT_ONCE;
    if (this.form.isScalar)
      return (isLarge || this.fill === UNSET) && this.codeAt(index) === this.fill;
    if (index < RECORDED_AT_ONCE || !this.blank) return false;
    const { mirror, extent, stride } = this;
    return blankness(mirror.memory, extent.address + index * stride, stride) === this.blank;
  }

  refresh(work: Cell[]): void {
    const { mirror, made, stride, known } = this;
    const before = this.extent;
    const { block, address, length } = (this.extent = this.measure());
    const hasMoved =
      !this.isInline && (this.region?.block !== block || this.region.start !== address);
    if (hasMoved) this.takeRoom();
    if (length !== before.length)
      mirror.tape.record(Kind.Store, 0, this.id, LENGTH_SLOT, length << 2, 0);
    this.known = length;
    for (let index = hasMoved || this.isInline ? 0 : known; index < length; index++) {
      const cell = made[index];
      if (cell && !cell.isGone) {
        mirror.move(cell, block, address + Math.floor(index * stride));
        work.push(cell);
      } else if (cell || !this.isAsFill(index)) work.push(this.make(index));
    }
    for (let index = length; index < known; index++) {
      const cell = made[index];
      if (!cell) continue;
      cell.isGone = true;
      work.push(cell);
    }
  }

  private takeRoom(): void {
    const { mirror, stride } = this;
    const { block, address, capacity = 0 } = this.extent;
    // A vector that is returned or moved keeps its room, and its items their identities.
    const earlier = mirror.regions.of(block)?.row;
    if (earlier instanceof Items) mirror.pool.giveRange(earlier.remains());
    this.release();
    this.region = new Region(block, address, address + capacity * stride, undefined, this);
    mirror.regions.add(this.region);
    mirror.writer.reserve(this.id, capacity, mirror.realAddress(block, address));
  }

  private *remains(): Iterator<Cell, void> {
    for (const cell of this.made) if (cell) yield cell;
  }

  release(): void {
    if (this.region) this.region.isStale = true;
  }
}
