/** The recorder's copy of what the program's memory holds, as the trace sees it. */
import { EMPTY } from "../../../../trace/codes.ts";
import { derived, partOf, type Provenance } from "../../../record/provenance.ts";
import type { Pointer } from "../../vm/host.ts";
import type { Form, Member } from "./forms.ts";

/** In place of a site: the store is bookkeeping, not an event. */
export const SILENT = -1;

export type Value = Provenance<Holder>;
export const NOTHING: Value = derived(EMPTY);

/** A container of the trace. */
export interface Holder {
  id: number;
  /** Only `items` have identities, and count in comparisons and writes. */
  readonly kind: "frame" | "items" | "single" | "fields" | "entries" | "nowhere";
  /** The cell whose value it is. */
  readonly owner?: Cell;
  /** How far its items have moved towards the front since they were numbered. */
  shift: number;
  /** The code of an entry's key. */
  keyOf?(cell: Cell): number | undefined;
}

/** Holds allocated objects and temporaries, which sit inside nothing. */
export const NOWHERE: Holder = { id: 0, kind: "nowhere", owner: undefined, shift: 0 };

/** Cells of one form that lie side by side. */
export interface Row {
  holder: Holder;
  form: Form;
  /** In bytes. A `vector<bool>` has eight cells to each. */
  stride: number;
  at(index: number): Cell | undefined;
}

/** An object of the trace. */
export interface Composite extends Holder {
  readonly owner: Cell;
  /** Its items, if they are all of the owner's bytes. */
  readonly row?: Row;
  /** The heap block of a vector's items. */
  readonly room?: number;
  /** Its items from an index on, if it has items. */
  from?(index: number): Iterator<Cell, void>;
  /** Those that have been made so far. */
  cells(): Cell[];
  /** The cell that lies at an address within the owner's own bytes. */
  cellAt(address: number): Cell | undefined;
  /** Some of the owner's own bytes have been written. Calls `mark` for each cell that they are part of. */
  touch(from: number, to: number, mark: (cell: Cell) => void): void;
  /** Follows a change of size or room, and adds to `work` the cells that are new, gone or in doubt. */
  refresh(work: Cell[]): void;
  /** The owner has ended. */
  release(): void;
  /** The heap block of one of its cells has been freed. */
  lose?(cell: Cell): void;
}

/** A variable, a field, an item or an entry. */
export class Cell implements Pointer {
  readonly holder: Holder;
  /** Its slot, before the holder's `shift`. */
  number: number;
  readonly form: Form;
  block: number;
  address: number;
  bits: Member["bits"] = undefined;
  value = NOTHING;
  inner: Composite | undefined = undefined;
  /** The block that it points into, if it is a pointer. */
  target = 0;
  /** The list of written cells that it is on. */
  dirtyIn: Cell[] | undefined = undefined;
  /** The last update that looked at it. */
  pass = 0;
  isGone = false;
  /** It is an index, and stays one even when it was worked out from elements. */
  isPosition = false;

  constructor(holder: Holder, number: number, form: Form, block: number, address: number) {
    this.holder = holder;
    this.number = number;
    this.form = form;
    this.block = block;
    this.address = address;
  }

  get slot(): number {
    return this.number - this.holder.shift;
  }

  /** Whether the trace has been told of it. */
  get isShown(): boolean {
    return this.value !== NOTHING;
  }

  /** Its value, as a part of any element that it lies in. */
  get read(): Value {
    let { value } = this;
    if (this.holder.shift !== 0) value = { ...value, slot: this.slot };
    for (let at = this.holder.owner; at && value.origin === 0; at = at.holder.owner) {
      value = partOf(at.value, value);
    }
    return value;
  }

  isWithin(whole: Cell): boolean {
    return this === whole || (this.holder.owner?.isWithin(whole) ?? false);
  }

  get depth(): number {
    return 1 + (this.holder.owner?.depth ?? 0);
  }
}
