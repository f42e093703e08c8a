import type { Box, Cell, Snapshot } from "../model/snapshot.ts";
import { titleWidth } from "./analysis.ts";
import { labelWidth, shifted, valueWidth, type CellLayout, type Laid } from "./cell-layout.ts";
import { ROW_HEIGHT, TITLE_HEIGHT, UNIT, largest, snap, sum } from "./metrics.ts";

export interface StackSize {
  /** Of a variable's name, and of the name and a plain value together. */
  labelWidth: number;
  rowWidth: number;
  /** What an array or struct in a frame should fit within. */
  room: number;
  width: number;
  height: number;
}

export const hasNested = ({ cells }: Box): boolean => cells.some(({ inner }) => inner);

export function layFrame(frame: Box, stack: StackSize, layout: CellLayout): Laid {
  const columns = { labelWidth: stack.labelWidth, width: stack.rowWidth };
  const { width, height, cells } = layout.table(frame.cells, stack.room, false, columns);
  return { width, height: TITLE_HEIGHT + height, cells: shifted(cells, 0, TITLE_HEIGHT) };
}

/** The stack at its largest, and no smaller than `least`. `shown` gives a variable as it is drawn. */
export function measureStack(
  snapshots: Snapshot[],
  {
    room,
    layout,
    shown,
    least,
  }: {
    room: number;
    layout: CellLayout;
    shown: (cell: Cell, snapshot: Snapshot) => Cell;
    least?: StackSize;
  },
): StackSize {
  const frames = snapshots.flatMap((snapshot) => snapshot.frames);
  const cells = snapshots.flatMap((snapshot) =>
    snapshot.frames.flatMap((frame) =>
      frame.cells.flatMap((cell) => (cell.inner ? [] : shown(cell, snapshot))),
    ),
  );
  const labels = Math.max(snap(largest(cells.map(labelWidth)) + 12), least?.labelWidth ?? 0);
  const values = Math.max(
    32,
    largest(cells.map(valueWidth)),
    least ? least.rowWidth - least.labelWidth : 0,
  );
  const rowWidth = snap(Math.max(labels + values, largest(frames.map(titleWidth))));
  const stack = {
    labelWidth: labels,
    rowWidth,
    room: Math.max(room, rowWidth),
    width: Math.max(rowWidth, least?.width ?? 0),
    height: 0,
  };
  for (const snapshot of snapshots) {
    const sizes = snapshot.frames.map((frame) =>
      hasNested(frame)
        ? layFrame(frame, stack, layout)
        : { width: 0, height: TITLE_HEIGHT + frame.cells.length * ROW_HEIGHT },
    );
    stack.width = Math.max(stack.width, largest(sizes.map(({ width }) => width)));
    stack.height = Math.max(stack.height, sum(sizes.map(({ height }) => height + UNIT)));
  }
  return stack;
}
