import { Kind, keySlot, slotAfter, valueSlot } from "../../../../trace/log.ts";
import { NULL_POINTER, isNull, offsetBy, type Pointer } from "../../vm/host.ts";
import { countIn, isSame, pointerIn } from "./bytes.ts";
import { Cell, NOWHERE, type Composite } from "./cells.ts";
import { layoutOf, type Layout } from "./layouts.ts";
import type { Mirroring } from "./mirroring.ts";
import type { Region } from "./regions.ts";

const LEFT = 0;
/** No balanced tree is as tall. */
const TALLEST = 64;

interface Link {
  number: number;
  previous: Link;
  next: Link;
}

interface Entry extends Link {
  key: Cell;
  value: Cell;
  region: Region;
}

/** A map or a set, in the order in which the program would go through it. */
export class Entries implements Composite {
  id: number;
  readonly kind = "entries";
  readonly owner: Cell;
  shift = 0;
  private readonly mirror: Mirroring;
  private readonly isTree: boolean;
  private readonly layout: Layout;
  /** By the block of the node. */
  private readonly entries = new Map<number, Entry>();
  /** Stands before the first entry and after the last. */
  private readonly ends: Link;
  private freed: Cell[] = [];
  private made = 0;
  private buckets = 0;

  constructor(mirror: Mirroring, owner: Cell) {
    this.id = mirror.create(owner, owner.form.isMap ? "map" : "set");
    this.owner = owner;
    this.mirror = mirror;
    this.isTree = owner.form.kind === "tree";
    this.layout = layoutOf(owner.form);
    this.ends = { number: -1 } as Link;
    this.join(this.ends, this.ends);
  }

  cells(): Cell[] {
    return [...this.entries.values()].flatMap(({ key, value }) =>
      key === value ? [key] : [key, value],
    );
  }

  cellAt(): undefined {}

  touch(_from: number, _to: number, mark: (cell: Cell) => void): void {
    mark(this.owner);
  }

  keyOf({ block }: Cell): number | undefined {
    return this.entries.get(block)?.key.value.code;
  }

  lose(cell: Cell): void {
    this.freed.push(cell);
  }

  private join(first: Link, second: Link): void {
    if (first.next === second && second.previous === first) return;
    [first.next, second.previous] = [second, first];
    this.mirror.tape.record(Kind.Store, 0, this.id, slotAfter(first.number), second.number << 2, 0);
  }

  private after(node: Pointer): Pointer {
    const follow = (from: Pointer, link: number): Pointer =>
      pointerIn(this.mirror.memory, from, link);
    if (!this.isTree) return follow(node, this.layout.next);
    const isDown = !isNull(follow(node, this.layout.next));
    let at = isDown ? follow(node, this.layout.next) : node;
    for (let height = 0; height < TALLEST; height++) {
      const next = follow(at, isDown ? LEFT : this.layout.parent);
      if (isDown && isNull(next)) return at;
      if (!isDown && isSame(follow(next, LEFT), at)) return next;
      at = next;
    }
    return NULL_POINTER;
  }

  private isNode(block: number): boolean {
    const { blocks } = this.mirror.memory;
    return (
      blocks.isAlive(block) &&
      blocks.originOf(block)?.kind === "heap" &&
      blocks.sizeOf(block) === this.layout.nodeSize
    );
  }

  refresh(work: Cell[]): void {
    const { entries, owner, isTree } = this;
    const { memory } = this.mirror;
    const size = countIn(memory, owner, this.layout.size);
    const buckets = isTree ? 0 : countIn(memory, owner, this.layout.count);
    const hasShrunk = this.freed.length > 0;
    for (const { block } of this.freed.splice(0)) this.remove(entries.get(block), work);
    const isFollowed = hasShrunk
      ? size === entries.size
      : size === entries.size + 1 && buckets === this.buckets && this.followNew(work);
    this.buckets = buckets;
    if (!isFollowed) this.followAll(size, work);
  }

  /** One node has been added, and it is among the blocks that were allocated last. */
  private followNew(work: Cell[]): boolean {
    const { memory, recent, regions } = this.mirror;
    const end = this.isTree ? offsetBy(this.owner, this.layout.end) : NULL_POINTER;
    for (const block of recent) {
      if (!this.isNode(block) || regions.of(block)) continue;
      const node = { block, address: memory.blocks.startOf(block) };
      const following = this.after(node);
      const next = isSame(following, end) ? this.ends : this.entries.get(following.block);
      if (!next) continue;
      const entry = this.add(node, work);
      this.join(next.previous, entry);
      this.join(entry, next);
      return true;
    }
    return false;
  }

  private followAll(size: number, work: Cell[]): void {
    const { entries, owner } = this;
    const { memory, scalars } = this.mirror;
    const nodes = new Map<number, Pointer>();
    let node = pointerIn(memory, owner, this.layout.first);
    for (
      ;
      nodes.size < size && this.isNode(node.block) && !nodes.has(node.block);
      node = this.after(node)
    ) {
      nodes.set(node.block, node);
    }
    for (const [block, entry] of entries) {
      // Assignment puts other keys into the nodes that are there.
      const { key } = entry;
      if (!nodes.has(block) || key.inner || scalars.of(key) !== key.value.code)
        this.remove(entry, work);
    }
    let last = this.ends;
    for (const [block, each] of nodes)
      this.join(last, (last = entries.get(block) ?? this.add(each, work)));
    this.join(last, this.ends);
  }

  private add({ block, address }: Pointer, work: Cell[]): Entry {
    const { mirror, layout } = this;
    const { form } = this.owner;
    const number = this.made++;
    const value = new Cell(this, valueSlot(number), form.item, block, address + layout.value);
    const key = form.isMap
      ? new Cell(NOWHERE, 0, form.argument(0), block, address + layout.key)
      : value;
    mirror.show(key);
    mirror.tape.record(Kind.Store, 0, this.id, keySlot(number), key.value.code, 0);
    if (key !== value) work.push(value);
    const entry = { number, key, value, region: mirror.regions.cover(value) } as Entry;
    this.entries.set(block, entry);
    return entry;
  }

  private remove(entry: Entry | undefined, work: Cell[]): void {
    if (!entry) return;
    this.entries.delete(entry.value.block);
    this.join(entry.previous, entry.next);
    entry.region.isStale = entry.key.isGone = entry.value.isGone = true;
    work.push(entry.key, entry.value);
  }

  release(): void {
    for (const { region } of this.entries.values()) region.isStale = true;
  }
}
