/** Finds the cell at an address. */
import { INDEX_MASK, LIBRARY_STACK, type Blocks } from "../../vm/blocks.ts";
import type { Cell, Row } from "./cells.ts";
import type { Form } from "./forms.ts";

/** A stretch of a block, which is one cell or a row of them. Several can cover the same bytes. */
export class Region {
  readonly block: number;
  readonly start: number;
  readonly end: number;
  readonly cell: Cell | undefined;
  readonly row: Row | undefined;
  under: Region | undefined = undefined;
  /** Writes do not reach those under it. */
  isExclusive = false;
  /** Its cells have ended, or have given up these bytes. */
  isStale = false;

  constructor(block: number, start: number, end: number, cell?: Cell, row?: Row) {
    this.block = block;
    this.start = start;
    this.end = end;
    this.cell = cell;
    this.row = row;
  }

  cellAt(address: number): Cell | undefined {
    if (address < this.start || address >= this.end) return undefined;
    return this.cell ?? this.row?.at(Math.floor((address - this.start) / this.row.stride));
  }
}

function isOfForm(cell: Cell, address: number, form: Form): boolean {
  if (cell.form.key === form.key || form.size === 0) return cell.address === address && !cell.bits;
  const offset = cell.form.kind === "struct" ? cell.form.bases.get(form.key) : undefined;
  return offset !== undefined && (Number.isNaN(offset) || cell.address + offset === address);
}

export class Regions {
  /** By the row of the block. One that has ended stays, so that a dangling pointer can name it. */
  private readonly tops: (Region | undefined)[] = [];
  private readonly blocks: Blocks;
  /** Makes the object of a variable that is still being declared. */
  private readonly show: (cell: Cell) => void;

  constructor(blocks: Blocks, show: (cell: Cell) => void) {
    this.blocks = blocks;
    this.show = show;
  }

  of(block: number): Region | undefined {
    const region = this.tops[block & INDEX_MASK];
    return region?.block === block ? region : undefined;
  }

  /** That of the block's own variable or node. */
  lowest(block: number): Region | undefined {
    let region = this.of(block);
    while (region?.under) region = region.under;
    return region;
  }

  add(region: Region, isWatched = true): Region {
    const { tops, blocks } = this;
    const { block } = region;
    const row = block & INDEX_MASK;
    if (!blocks.isAlive(block)) return region;
    region.under = this.of(block);
    for (let at: Region | undefined = region; at; at = at.under) {
      while (at.under?.isStale) at.under = at.under.under;
    }
    while (tops.length < row) tops.push(undefined);
    tops[row] = region;
    // The library writes to its own locals all the time.
    if (isWatched && block !== LIBRARY_STACK) blocks.watch(block);
    return region;
  }

  cover(cell: Cell, isWatched = true): Region {
    const { block, address, form } = cell;
    return this.add(new Region(block, address, address + form.size, cell), isWatched);
  }

  /** For the letters of a long `string`. */
  coverBlock(block: number, cell: Cell): Region {
    const start = this.blocks.startOf(block);
    return this.add(new Region(block, start, start + this.blocks.sizeOf(block), cell));
  }

  /** The outermost cell of a form at an address. With no form, the innermost of any. */
  find(block: number, address: number, form?: Form): Cell | undefined {
    const top = this.of(block);
    // Most accesses are to an item of a plain array or vector.
    const row = top && !top.isStale ? (top.row ?? top.cell?.inner?.row) : undefined;
    const index =
      top && row && form?.key === row.form.key ? (address - top.start) / row.stride : -1;
    const item = index >= 0 && (index | 0) === index ? row?.at(index) : undefined;
    if (item && item.address === address && !item.bits) return item;
    for (let region = top; region; region = region.under) {
      if (region.isStale && this.blocks.isAlive(block)) continue;
      for (let cell = region.cellAt(address); cell;) {
        if (form && isOfForm(cell, address, form)) return cell;
        if (!cell.isShown && !cell.isGone && form) this.show(cell);
        const inner: Cell | undefined = cell.inner?.cellAt(address);
        if (!inner && !form) return cell;
        cell = inner;
      }
    }
    return undefined;
  }

  /** Calls `mark` for each cell that a write has reached. */
  touch(block: number, from: number, to: number, mark: (cell: Cell) => void): void {
    for (let region = this.of(block); region; region = region.under) {
      const { start, end, cell, row } = region;
      if (region.isStale || to <= start || from >= end) continue;
      if (cell) touchCell(cell, from, to, mark);
      else if (row) touchRow(row, start, from, Math.min(to, end), mark);
      if (region.isExclusive) return;
    }
  }
}

export function touchCell(cell: Cell, from: number, to: number, mark: (cell: Cell) => void): void {
  const isWhole = from <= cell.address && to >= cell.address + cell.form.size;
  if (cell.inner && !isWhole) cell.inner.touch(from, to, mark);
  else if (cell.isShown) mark(cell);
}

export function touchRow(
  row: Row,
  start: number,
  from: number,
  to: number,
  mark: (cell: Cell) => void,
): void {
  const { stride } = row;
  const first = Math.max(0, Math.floor((from - start) / stride));
  for (let index = first; index * stride < to - start; index++) {
    const cell = row.at(index);
    if (cell) touchCell(cell, from, to, mark);
  }
}
