/** Keeps the cells in step with memory, and logs each change to them. */
import { NULL, UNSET, objectCode, type StoredType } from "../../../../trace/codes.ts";
import { Kind, StepFlag } from "../../../../trace/log.ts";
import { TRACE_BYTES } from "../../../limits.ts";
import { LayoutWriter } from "../../../record/layout.ts";
import { confirmed, derived } from "../../../record/provenance.ts";
import type { Tape } from "../../../record/tape.ts";
import type { Link } from "../../vm/link.ts";
import type { Memory } from "../../vm/memory.ts";
import { trap } from "../../vm/trap.ts";
import { Allocations } from "./allocations.ts";
import {
  NOTHING,
  NOWHERE,
  SILENT,
  type Cell,
  type Composite,
  type Holder,
  type Value,
} from "./cells.ts";
import { Entries } from "./entries.ts";
import { Fields } from "./fields.ts";
import type { Form } from "./forms.ts";
import { Items } from "./items.ts";
import type { Mirroring } from "./mirroring.ts";
import { pointerCode } from "./pointers.ts";
import { Pool, signatureOf, type Signature } from "./pool.ts";
import { Regions, type Region } from "./regions.ts";
import { Scalars } from "./scalars.ts";
import { Sequence } from "./sequence.ts";

/** A struct may hold a vector of its own kind. Those nested deeper than this are not looked into. */
const DEEPEST = 64;

export class Mirror implements Mirroring {
  readonly memory: Memory;
  readonly link: Link;
  readonly tape: Tape;
  readonly writer: LayoutWriter;
  readonly regions: Regions;
  readonly scalars: Scalars;
  readonly allocations = new Allocations(this);
  readonly pool = new Pool();
  /** By block: the items that a collection with no cell, such as a result, may have been copied from. */
  readonly originals = new Map<number, Value[]>();
  readonly recent: number[] = [];
  /** The cells that have been written since they were last read. */
  dirty: Cell[] = [];
  /** The block of each long string's letters. */
  private readonly letters = new WeakMap<Cell, Region>();
  /** Values that stand for "none", and are no elements. */
  private readonly sentinels: number[];
  private nextIdentity = 2;
  /** With no declared input, the elements of every array count in comparisons. */
  private allCount = true;
  private passes = 0;

  constructor(memory: Memory, link: Link, tape: Tape) {
    this.memory = memory;
    this.link = link;
    this.tape = tape;
    this.writer = new LayoutWriter(tape);
    this.regions = new Regions(memory.blocks, (cell) => this.show(cell));
    this.scalars = new Scalars(memory, this.writer, (form, block, address) =>
      pointerCode(this, form, block, address),
    );
    this.sentinels = [
      NULL,
      ...[2 ** 31 - 1, -(2 ** 31), Infinity].map((each) => this.writer.number(each)),
    ];
  }

  readonly mark = (cell: Cell): void => {
    if (cell.dirtyIn !== this.dirty) (cell.dirtyIn = this.dirty).push(cell);
  };

  /** The input takes the first identities, and the target the next. */
  declareInput(length: number): void {
    this.allCount = false;
    this.nextIdentity = length + 2;
  }

  checkSize(): void {
    if (this.tape.byteLength > TRACE_BYTES) trap({ is: "limit", limit: "trace" });
  }

  realAddress(block: number, address: number): number {
    return Number(this.memory.addressOf({ block, address }));
  }

  adopt(form: Form, block: number, address: number): void {
    this.allocations.adopt(form, block, address);
  }

  create(cell: Cell, type: StoredType, length?: number, fill?: number): number {
    const { holder, form, slot } = cell;
    this.checkSize();
    // The items of a queue keep changing their places.
    const hasOwner = holder !== NOWHERE && !(holder instanceof Sequence);
    const isNamed = type === "object" || type === "other";
    return this.writer.create({
      type,
      name:
        type === "map" || type === "set" || /^(pair|tuple)$/.test(form.tag)
          ? form.tag
          : isNamed
            ? form.shape.type
            : undefined,
      shape: this.allocations.shapeOf(cell) ?? form.shape,
      address: this.realAddress(cell.block, cell.address),
      length,
      owner: hasOwner ? { container: holder.id, slot } : undefined,
      fill,
    });
  }

  private compose(cell: Cell): Composite {
    const { kind } = cell.form;
    if (kind === "struct" || kind === "opaque") return new Fields(this, cell);
    if (kind === "list" || kind === "deque") return new Sequence(this, cell);
    if (kind === "tree" || kind === "hash") return new Entries(this, cell);
    const shape = this.allocations.shapeOf(cell);
    return new Items(this, cell, shape !== undefined, shape?.isSingle ?? false);
  }

  /** The code of what a cell holds now. All within an object is brought up to date, with no events. */
  read(cell: Cell): number {
    if (cell.form.isScalar) return this.scalars.of(cell);
    if (!cell.inner && cell.form.isCollection)
      this.originals.get(cell.block)?.forEach((value) => this.pool.add(value.code, value));
    const inner = (cell.inner ??= this.compose(cell));
    const work: Cell[] = [];
    if (cell.depth < DEEPEST) inner.refresh(work);
    this.update(work, SILENT);
    return objectCode(inner.id);
  }

  show(cell: Cell): void {
    // A pointer within it may lead back to it.
    cell.value = derived(UNSET);
    this.put(cell, derived(this.read(cell)), SILENT);
  }

  /** Reads a cell that has been given a new value, which may be a copy of `source`. */
  assign(cell: Cell, source: Value | undefined, site: number): void {
    if (!cell.isShown) cell.value = derived(UNSET);
    const code = this.read(cell);
    this.put(cell, cell.inner && source ? { ...source, code } : confirmed(source, code), site);
  }

  put(cell: Cell, value: Value, site: number): void {
    const { tape } = this;
    const { holder, slot, form } = cell;
    const { code } = value;
    let { identity, origin, subtracted } = value;
    const isItem = holder.kind === "items" && code !== UNSET;
    if (isItem) {
      identity ||= this.nextIdentity++;
      if (this.allCount) origin = (code & 3) !== 0 && this.sentinels.includes(code) ? 0 : identity;
    } else if (cell.isPosition && identity === 0) origin = subtracted = 0;
    if (form.kind === "pointer") this.point(cell, code === UNSET || form.pointerKind === "weak");
    else if (form.kind === "string") this.watchLetters(cell);
    cell.value = { code, identity, origin, subtracted, home: holder, slot, offset: 0 };
    if (holder === NOWHERE) return;
    if (site === SILENT) return void tape.record(Kind.Store, 0, holder.id, slot, code, identity);
    tape.record(Kind.Write, site, holder.id, slot, code, identity, value.home?.id ?? 0, value.slot);
    if (!isItem) return;
    tape.writes++;
    tape.flags |= StepFlag.write;
  }

  private point(cell: Cell, isIdle: boolean): void {
    if (cell.target !== 0) this.allocations.stamp(cell.target);
    cell.target = isIdle ? 0 : this.memory.data.getInt32(cell.address + 4, true);
  }

  private watchLetters(cell: Cell): void {
    const { block = cell.block } = this.scalars.lettersOf(cell) ?? {};
    const known = this.letters.get(cell);
    if (block === (known?.block ?? cell.block)) return;
    if (known) known.isStale = this.letters.delete(cell);
    if (block !== cell.block) this.letters.set(cell, this.regions.coverBlock(block, cell));
  }

  move(cell: Cell, block: number, address: number): void {
    if (cell.block === block && cell.address === address) return;
    cell.block = block;
    cell.address = address;
    if (cell.inner) this.writer.place(cell.inner.id, this.realAddress(block, address));
  }

  drop(cell: Cell): void {
    const { inner, target } = cell;
    cell.isGone = true;
    cell.target = 0;
    if (target !== 0) this.allocations.stamp(target);
    const letters = cell.form.kind === "string" && this.letters.get(cell);
    if (letters) letters.isStale = true;
    if (!inner) return;
    inner.release();
    if (!(inner instanceof Items && inner.form.isPlain))
      for (const part of inner.cells()) this.drop(part);
  }

  /** Logs the written cells. The elements of `subject` are followed whole, even if they are objects. */
  flush(site: number, subject?: Holder): void {
    const { dirty } = this;
    if (dirty.length > 0) {
      const work = dirty.map((cell) => (subject && elementOf(subject, cell)) || cell);
      this.forgetWrites();
      this.update(work, site, subject, site === SILENT ? 0 : work.length);
    }
    this.pool.clear();
  }

  forgetWrites(): void {
    for (let cell; (cell = this.dirty.pop());) cell.dirtyIn = undefined;
  }

  /** The first `written` of them are logged even if they hold what they held. */
  private update(work: Cell[], site: number, subject?: Holder, written = 0): void {
    const { pool, memory } = this;
    const pass = ++this.passes;
    const changes: { cell: Cell; code: number; before?: Signature; after?: Signature }[] = [];
    for (let at = 0; at < work.length; at++) {
      const cell = work[at];
      if (cell.isGone) {
        if (cell.pass !== -1 && at >= written)
          changes.push({ cell, code: 0, before: signatureOf(cell) });
        if (at >= written) cell.pass = -1;
        continue;
      }
      if (cell.pass === pass || !memory.blocks.isAlive(cell.block)) continue;
      cell.pass = pass;
      if (cell.inner && cell.holder !== subject) {
        cell.inner.refresh(work);
        continue;
      }
      const before = cell.isShown ? signatureOf(cell) : undefined;
      if (before === undefined) cell.value = derived(UNSET);
      const code = this.read(cell);
      const after = cell.inner ? signatureOf(cell) : code;
      const isMoved = at < written && cell.holder === subject && !cell.bits;
      if (after !== before || isMoved) changes.push({ cell, code, before, after });
      else if (cell.form.kind === "string") this.watchLetters(cell);
    }
    if (subject) changes.sort((a, b) => a.cell.number - b.cell.number);
    for (const { cell, before } of changes) if (before !== undefined) pool.add(before, cell.value);
    for (const { cell, code, after } of changes) {
      if (cell.isGone || after === undefined) this.drop(cell);
      else {
        const source = cell.holder.kind === "items" ? pool.take(after) : undefined;
        this.put(cell, source ? { ...source, code } : derived(code), site);
      }
    }
    if (changes.length > 1) this.checkSize();
  }

  /** Gives an untouched element of a large array its identity, now that it is read. */
  valueOf(cell: Cell): Value {
    const { value } = cell;
    if (
      value.identity === 0 &&
      cell.holder.kind === "items" &&
      value !== NOTHING &&
      value.code !== UNSET
    )
      this.put(cell, value, SILENT);
    return cell.read;
  }
}

function elementOf(subject: Holder, cell: Cell | undefined): Cell | undefined {
  return !cell || cell.holder === subject ? cell : elementOf(subject, cell.holder.owner);
}
