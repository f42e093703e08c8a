/**
 * What is worth drawing at one step, as plain data with no geometry. Its size is bounded by the
 * `Detail`, however large the heap is.
 */

export interface Cell {
  /** Unique in the snapshot, and the same at every step. */
  key: string;
  label: string;
  text: string;
  /** A variable's type, which stands before its label. */
  type?: string;
  /**
   * A `fold` stands for cells left out, and a `cut` is a reference to an object left out. An `alias`
   * is a second name. A `dangling` pointer has nothing left to point at. The `end` of an array is
   * the place after its last item.
   */
  kind:
    | "value"
    | "nothing"
    | "pointer"
    | "unset"
    | "fold"
    | "cut"
    | "nested"
    | "alias"
    | "dangling"
    | "end";
  /** The array or struct that a `nested` cell holds inside itself. */
  inner?: Contents;
  /** The id of the object that a pointer refers to, or points into. */
  target?: number;
  /** The key of the cell that a pointer or an alias stands for, unless that is all of `target`. */
  at?: string;
  /** It is a pointer that the program can see as such, and not a reference to an object. */
  isAddress?: boolean;
  /** That place, in words. */
  place?: string;
  /** The second names that it has. */
  aliases?: string[];
  mark?: "read" | "written";
  /** The key of the cell that this one was copied from in this step. */
  copiedFrom?: string;
  /** For a slot of a dynamic array's block: whether it lies within the size. */
  use?: "used" | "spare";
}

export interface Contents {
  id: number;
  /** The cells of a `list` are alike; those of a `record` have names of their own. */
  kind: "frame" | "list" | "record";
  /** Such as "size 3, capacity 4". */
  note?: string;
  cells: Cell[];
}

export interface Box extends Contents {
  key: string;
  title: string;
  /** Shown only on request. */
  address?: string;
  /** Allocated items, which the program must free. */
  isBlock?: boolean;
  status?: "garbage" | "leaked" | "freed" | "returning" | "running" | "folded";
}

export interface Snapshot {
  step: number;
  /** Outermost first. */
  frames: Box[];
  objects: Box[];
  /** Whether more detail would show more. */
  folded: boolean;
}

/** How much is drawn before things fold. */
export interface Detail {
  frames: number;
  objects: number;
  /** Cells in a row of plain values, and rows in a table. */
  items: number;
  rows: number;
  characters: number;
  addresses: boolean;
  /** The outermost frame is drawn only while it holds something. */
  skipsTopLevel?: boolean;
}

/** These cells, and all that are nested in them. */
export function allCells(cells: Cell[]): Cell[] {
  if (!cells.some(({ inner }) => inner)) return cells;
  return cells.flatMap((cell) => [cell, ...allCells(cell.inner?.cells ?? [])]);
}
