/**
 * What is worth drawing at one step, as plain data with no geometry. Its size is bounded by the
 * `Detail`, however large the heap is.
 */

export interface Cell {
  /** Unique in the snapshot, and the same at every step. */
  key: string;
  label: string;
  text: string;
  /** A `fold` stands for cells left out; a `cut` is a reference to an object left out. */
  kind: "value" | "nothing" | "pointer" | "unset" | "fold" | "cut";
  /** The id of the object that a pointer refers to. */
  target?: number;
  mark?: "read" | "written";
  /** The key of the cell that this one was copied from in this step. */
  copiedFrom?: string;
  /** For a slot of a dynamic array's block: whether it lies within the size. */
  use?: "used" | "spare";
}

export interface Box {
  key: string;
  id: number;
  /** The cells of a `list` are alike; those of a `record` have names of their own. */
  kind: "frame" | "list" | "record";
  title: string;
  /** Shown only on request. */
  address?: string;
  /** Made by `alloc`, so the program must free it. */
  isBlock?: boolean;
  status?: "garbage" | "leaked" | "freed" | "returning" | "running" | "folded";
  cells: Cell[];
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
}
