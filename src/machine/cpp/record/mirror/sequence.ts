import { Kind, LENGTH_SLOT } from "../../../../trace/log.ts";
import { offsetBy, type Pointer } from "../../vm/host.ts";
import { countIn, isSame, pointerIn } from "./bytes.ts";
import { Cell, SILENT, type Composite } from "./cells.ts";
import { layoutOf, type Layout } from "./layouts.ts";
import type { Mirroring } from "./mirroring.ts";
import { Region } from "./regions.ts";

const PREVIOUS = 0;
/** Of each of a deque's blocks, unless its items are large. */
const BLOCK_BYTES = 4096;

/** A `list` or a `deque`. A change at either end costs the same however long it is. */
export class Sequence implements Composite {
  id: number;
  readonly kind = "items";
  readonly owner: Cell;
  shift = 0;
  private readonly mirror: Mirroring;
  private readonly layout: Layout;
  private readonly isList: boolean;
  /** By their numbers, which start at `shift`. */
  private readonly items = new Map<number, Cell>();
  private readonly byAddress = new Map<number, Cell>();
  private readonly regions = new Map<number, Region>();

  constructor(mirror: Mirroring, owner: Cell) {
    this.id = mirror.create(owner, "array", 0);
    this.owner = owner;
    this.mirror = mirror;
    this.layout = layoutOf(owner.form);
    this.isList = owner.form.kind === "list";
  }

  cells(): Cell[] {
    return [...this.items.values()];
  }

  *from(index: number): Iterator<Cell, void> {
    for (let cell; (cell = this.items.get(this.shift + index++));) yield cell;
  }

  cellAt(): undefined {}

  touch(_from: number, _to: number, mark: (cell: Cell) => void): void {
    mark(this.owner);
  }

  private inNode(node: Pointer): Pointer {
    return offsetBy(node, this.layout.value);
  }

  private inDeque(index: number): Pointer {
    const {
      owner,
      mirror: { memory },
    } = this;
    const { size } = owner.form.item;
    const perBlock = size < 256 ? Math.floor(BLOCK_BYTES / size) : 16;
    const at = countIn(memory, owner, this.layout.count) + index;
    const block = pointerIn(
      memory,
      pointerIn(memory, owner, this.layout.first),
      8 * Math.floor(at / perBlock),
    );
    return offsetBy(block, (at % perBlock) * size);
  }

  private isSound({ block, address }: Pointer): boolean {
    return this.mirror.memory.canReach(block, address, this.owner.form.item.size);
  }

  private all(length: number): Pointer[] {
    const places: Pointer[] = [];
    for (let node: Pointer = this.owner; places.length < length;) {
      if (this.isList) node = pointerIn(this.mirror.memory, node, this.layout.next);
      const place = this.isList ? this.inNode(node) : this.inDeque(places.length);
      if (!this.isSound(place) || isSame(node, this.isList ? this.owner : undefined)) break;
      places.push(place);
    }
    return places;
  }

  refresh(work: Cell[]): void {
    const before = this.items.size;
    const length = countIn(this.mirror.memory, this.owner, this.layout.size);
    if (before === 0 || length === 0 || !this.followEnds(length, work))
      this.followAll(length, work);
    const { size } = this.items;
    if (size !== before) this.mirror.tape.record(Kind.Store, 0, this.id, LENGTH_SLOT, size << 2, 0);
  }

  private followEnds(length: number, work: Cell[]): boolean {
    const { items, shift, owner } = this;
    const { memory, tape } = this.mirror;
    const { size } = items;
    const [first, last] = this.isList
      ? [this.layout.next, PREVIOUS].map((link) => this.inNode(pointerIn(memory, owner, link)))
      : [this.inDeque(0), this.inDeque(length - 1)];
    const isFront = !isSame(first, items.get(shift));
    const isBack = !isSame(last, items.get(shift + size - 1));
    if (
      isFront === isBack ||
      Math.abs(length - size) !== 1 ||
      ![first, last].every((end) => this.isSound(end))
    )
      return false;
    if (length > size)
      work.push(this.add(isFront ? shift - 1 : shift + size, isFront ? first : last));
    else this.remove(items.get(isFront ? shift : shift + size - 1), work);
    if (isBack) return true;
    const [from, to] = length > size ? [0, 1] : [1, 0];
    tape.record(Kind.Move, 0, this.id, from, to, size - from);
    this.shift += from - to;
    return true;
  }

  private followAll(length: number, work: Cell[]): void {
    const places = this.all(length);
    const kept = new Map(places.map(({ address, block }) => [address, block]));
    for (const cell of this.cells())
      if (kept.get(cell.address) !== cell.block) this.remove(cell, work);
    this.items.clear();
    places.forEach((place, index) => {
      const number = this.shift + index;
      const cell = this.byAddress.get(place.address);
      if (!cell) return void work.push(this.add(number, place));
      this.items.set(number, cell);
      if (cell.number === number) return;
      cell.number = number;
      this.mirror.put(cell, cell.value, SILENT);
    });
  }

  private add(number: number, { block, address }: Pointer): Cell {
    const { regions, memory } = this.mirror;
    const form = this.owner.form.item;
    const cell = new Cell(this, number, form, block, address);
    this.items.set(number, cell);
    this.byAddress.set(address, cell);
    if (this.isList) this.regions.set(block, regions.cover(cell));
    else if (!this.regions.has(block)) {
      const [start, stride] = [memory.blocks.startOf(block), form.size];
      const at = (index: number): Cell | undefined => this.byAddress.get(start + index * stride);
      const end = start + memory.blocks.sizeOf(block);
      this.regions.set(
        block,
        regions.add(new Region(block, start, end, undefined, { holder: this, form, stride, at })),
      );
    }
    return cell;
  }

  private remove(cell: Cell | undefined, work: Cell[]): void {
    if (!cell) return;
    this.items.delete(cell.number);
    this.byAddress.delete(cell.address);
    const region = this.isList ? this.regions.get(cell.block) : undefined;
    if (region) region.isStale = this.regions.delete(cell.block);
    cell.isGone = true;
    work.push(cell);
  }

  release(): void {
    for (const region of this.regions.values()) region.isStale = true;
  }
}
