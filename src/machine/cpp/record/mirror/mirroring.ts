import type { StoredType } from "../../../../trace/codes.ts";
import type { LayoutWriter } from "../../../record/layout.ts";
import type { Tape } from "../../../record/tape.ts";
import type { Link } from "../../vm/link.ts";
import type { Memory } from "../../vm/memory.ts";
import type { Cell, Value } from "./cells.ts";
import type { Form } from "./forms.ts";
import type { Pool } from "./pool.ts";
import type { Regions } from "./regions.ts";
import type { Scalars } from "./scalars.ts";

/** What objects and pointers need of the mirror that they are part of. */
export interface Mirroring {
  readonly memory: Memory;
  readonly link: Link;
  readonly tape: Tape;
  readonly writer: LayoutWriter;
  readonly regions: Regions;
  readonly scalars: Scalars;
  readonly pool: Pool;
  /** The last few blocks that the library has allocated. */
  readonly recent: number[];
  realAddress(block: number, address: number): number;
  /** Records the object that a cell holds, and returns its id. */
  create(owner: Cell, type: StoredType, length?: number, fill?: number): number;
  /** Tells the trace what a new cell holds, with no event. */
  show(cell: Cell): void;
  put(cell: Cell, value: Value, site: number): void;
  /** A cell lies somewhere else from now on, if this is not where it lay. */
  move(cell: Cell, block: number, address: number): void;
  /** Ends a cell and all within it. */
  drop(cell: Cell): void;
  /** A pointer of this form leads to a block that has no type yet. */
  adopt(form: Form, block: number, address: number): void;
}
