/** The blocks that the program allocates, and when it loses hold of them. */
import { Kind } from "../../../../trace/log.ts";
import type { Problem } from "../../../../trace/outcome.ts";
import type { Shape } from "../../../../trace/shape.ts";
import { dateLosses } from "../../../record/losses.ts";
import { RELEASED_BY } from "../../vm/allocation.ts";
import { Cell, NOWHERE } from "./cells.ts";
import { arrayForm, type Form } from "./forms.ts";
import type { Mirroring } from "./mirroring.ts";

export interface Allocation {
  cell: Cell;
  shape: Shape;
  /** The last step at which it gained or lost a pointer. */
  stamp: number;
}

const MAKERS: Partial<Record<Form["pointerKind"], string>> = {
  unique: "make_unique",
  shared: "make_shared",
};

export class Allocations {
  /** By block. Those that have been freed are left out. */
  private readonly live = new Map<number, Allocation>();
  /** By the form of what was asked for, then by how and how many. */
  private readonly kinds = new Map<Form, Map<string, { form: Form; shape: Shape }>>();
  private readonly mirror: Mirroring;

  constructor(mirror: Mirroring) {
    this.mirror = mirror;
  }

  get isEmpty(): boolean {
    return this.live.size === 0;
  }

  shapeOf(cell: Cell): Shape | undefined {
    const allocation = cell.holder === NOWHERE ? this.live.get(cell.block) : undefined;
    return allocation?.cell === cell ? allocation.shape : undefined;
  }

  /** `address` is that of the first `item`, past any count of them. `make` is for the library's own blocks. */
  add(item: Form, block: number, address: number, make?: string): void {
    const { mirror } = this;
    const { blocks } = mirror.memory;
    const origin = blocks.originOf(block);
    if (origin?.kind !== "heap" || !blocks.isAlive(block) || item.size === 0) return;
    const { by } = origin;
    const length = Math.floor((blocks.startOf(block) + blocks.sizeOf(block) - address) / item.size);
    const isOne = by === "new" ? length > 0 : by === "malloc" && length === 1;
    const kinds = this.kinds.get(item) ?? new Map<string, { form: Form; shape: Shape }>();
    const key = `${by} ${make} ${isOne || length}`;
    let kind = kinds.get(key);
    if (!kind) {
      const form = isOne && !item.isScalar ? item : arrayForm(item, isOne ? 1 : length);
      const allocator = { make: make ?? by, release: RELEASED_BY[by] };
      kind = {
        form,
        shape: { ...form.shape, allocator, isSingle: (isOne && item.isScalar) || undefined },
      };
      this.kinds.set(item, kinds.set(key, kind));
    }
    const cell = new Cell(NOWHERE, 0, kind.form, block, address);
    this.live.set(block, { cell, shape: kind.shape, stamp: mirror.tape.step });
    mirror.regions.cover(cell);
    mirror.show(cell);
  }

  /** A block from `malloc`, or one that a smart pointer owns, takes its type from its first pointer. */
  adopt({ item, pointerKind }: Form, block: number, address: number): void {
    const origin = this.mirror.memory.blocks.originOf(block);
    if (origin?.kind !== "heap") return;
    const make = origin.isOwn ? undefined : MAKERS[pointerKind];
    if (make || (origin.isOwn && address === this.mirror.memory.blocks.startOf(block)))
      this.add(item, block, address, make);
  }

  /** Known for a good while after it is freed. */
  historyOf(block: number): Problem["block"] {
    const cell = this.mirror.regions.lowest(block)?.cell;
    const origin = this.mirror.memory.blocks.originOf(block);
    if (!cell?.inner || cell.holder !== NOWHERE || origin?.kind !== "heap") return undefined;
    const [allocated, freed] = [origin.site, origin.freedAt].map(
      (site) => site?.location && { file: site.location.file, line: site.location.line },
    );
    return allocated && { id: cell.inner.id, allocated, freed };
  }

  has(block: number): boolean {
    return this.live.has(block);
  }

  free(block: number): void {
    const cell = this.live.get(block)?.cell;
    if (!cell?.inner) return;
    this.live.delete(block);
    this.mirror.tape.record(Kind.Free, 0, cell.inner.id);
    this.mirror.drop(cell);
  }

  stamp(block: number): void {
    const allocation = this.live.get(block);
    if (allocation) allocation.stamp = this.mirror.tape.step;
  }

  private heldBy(cells: Cell[]): Allocation[] {
    const held: Allocation[] = [];
    for (let cell; (cell = cells.pop());) {
      const allocation = this.live.get(cell.target);
      if (allocation) held.push(allocation);
      for (const part of cell.inner?.cells() ?? []) cells.push(part);
    }
    return held;
  }

  /** By the id of the object, the step at which the last way to it from these variables was lost. */
  losses(variables: Cell[]): Map<number, number> {
    if (this.isEmpty) return new Map();
    const dated = dateLosses(this.heldBy(variables), [...this.live.values()], ({ cell }) =>
      this.heldBy([cell]),
    );
    return new Map([...dated].map(([{ cell }, step]) => [cell.inner?.id ?? 0, step]));
  }
}
