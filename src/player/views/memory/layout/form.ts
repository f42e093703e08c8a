import {
  LABEL_HEIGHT,
  largest,
  ROW_HEIGHT,
  snap,
  sum,
  textWidth,
  TITLE_HEIGHT,
  UNIT,
  type CellRect,
  type Rect,
} from "./metrics.ts";
import type { Column, Extent } from "./analysis.ts";

/** How an object is drawn throughout its life, at its largest. */
export interface Form {
  width: number;
  height: number;
  /** The size while it has no cells. */
  titleWidth: number;
  cellRects: CellRect[];
  /** Where the box lies, if the form also keeps room round it. */
  body?: Rect;
}

const STRIP_HEIGHT = LABEL_HEIGHT + ROW_HEIGHT;
const WIDEST_LINK = 208;

/** An odd number of units has its middle on an arrow's lane. */
const odd = (width: number): number =>
  (snap(width) / UNIT) % 2 ? snap(width) : snap(width) + UNIT;

function stripWidth({ label, width, pointer }: Column): number {
  return (pointer ? odd : snap)(Math.max(24, width, textWidth(label, "label") + 6));
}

function formOf(cellRects: CellRect[], extent: Extent): Form {
  const titleWidth = snap(extent.titleWidth);
  return {
    cellRects,
    titleWidth,
    width: Math.max(titleWidth, largest(cellRects.map((cellRect) => cellRect.x + cellRect.width))),
    height: Math.max(
      TITLE_HEIGHT + ROW_HEIGHT,
      largest(cellRects.map(({ y, height }) => y + height)),
    ),
  };
}

export function tableCellRects(
  count: number,
  width: number,
  labelWidth: number,
  height = ROW_HEIGHT,
): CellRect[] {
  return Array.from({ length: count }, (_, row) => {
    return { x: 0, y: TITLE_HEIGHT + row * height, width, height, labelWidth, exits: ["right"] };
  });
}

function tableSize(columns: Column[]): { labelWidth: number; width: number } {
  const labelWidth = snap(largest(columns.map(({ label }) => textWidth(label, "name"))) + 12);
  return { labelWidth, width: labelWidth + snap(Math.max(24, ...columns.map((c) => c.width))) };
}

/** A row for each cell, so that every reference has a clear way out to the right. */
export function tableForm(extent: Extent, rowHeight?: number): Form {
  const size = tableSize(extent.columns);
  if (extent.nested) {
    // Its cells are laid out step by step. These say only roughly where its arrows leave.
    const width = Math.max(extent.nested.width, snap(extent.titleWidth));
    const cellRects = tableCellRects(extent.columns.length, width, size.labelWidth);
    return { width, height: TITLE_HEIGHT + extent.nested.height, titleWidth: width, cellRects };
  }
  const width = Math.max(size.width, snap(extent.titleWidth));
  const cellRects = tableCellRects(extent.columns.length, width, size.labelWidth, rowHeight);
  if (extent.kind === "record") cellRects.at(-1)?.exits.push("down");
  return formOf(cellRects, extent);
}

/** A table whose references lead to the left. */
export function mirroredForm(extent: Extent, rowHeight: number): Form {
  const form = tableForm(extent, rowHeight);
  const mirrored = (cellRect: CellRect): CellRect => ({
    ...cellRect,
    isMirrored: true,
    exits: ["left"],
  });
  return { ...form, cellRects: form.cellRects.map(mirrored) };
}

/** Cells of one width side by side, wrapped into even rows if `room` is too narrow for them. */
export function stripForm(extent: Extent, room: number): Form {
  const count = extent.columns.length;
  const items = extent.columns.filter(({ isEnd }) => !isEnd).length;
  const natural = largest(extent.columns.map(stripWidth));
  const width = Math.max(natural, snap(extent.titleWidth / Math.max(1, items)));
  const rows = Math.ceil(count / Math.max(1, Math.floor(room / width)));
  const across = Math.ceil(count / rows);
  if (across === 1 && count > 1) return tableForm(extent);
  const height = extent.columns.some(({ label }) => label) ? STRIP_HEIGHT : ROW_HEIGHT;
  const cellRects = extent.columns.map((_, index): CellRect => {
    const y = TITLE_HEIGHT + Math.floor(index / across) * height;
    return {
      x: (index % across) * width,
      y,
      width,
      height,
      labelWidth: 0,
      exits: [],
    };
  });
  return formOf(cellRects, extent);
}

function rowCellRects(widths: number[], y: number): CellRect[] {
  return widths.map((width, index) => {
    const x = sum(widths.slice(0, index));
    return { x, y, width, height: STRIP_HEIGHT, labelWidth: 0, exits: ["down"] };
  });
}

/** A node of a linked list, as textbooks draw it: its fields side by side. */
export function linkForm(extent: Extent, runsDown: boolean): Form {
  const widths = extent.columns.map(stripWidth);
  if (extent.nested || sum(widths) > WIDEST_LINK) return tableForm(extent);
  widths[0] += Math.max(0, snap(extent.titleWidth) - sum(widths));
  const cellRects = rowCellRects(widths, TITLE_HEIGHT);
  // In a row, a link back goes underneath, clear of the link forwards.
  if (runsDown) cellRects[0]?.exits.push("left");
  cellRects.at(-1)?.exits.push("right");
  return formOf(cellRects, extent);
}

/** A node of a tree: its data above, and its links along the bottom. */
export function forkForm(extent: Extent, links: number[]): Form {
  if (extent.nested) return tableForm(extent);
  const data = extent.columns.filter((_, position) => !links.includes(position));
  const forks = extent.columns.filter((_, position) => links.includes(position));
  const table = tableSize(data);
  const least = Math.max(table.width, extent.titleWidth) / forks.length;
  const each = Math.max(snap(least), ...forks.map(stripWidth));
  const above = tableCellRects(data.length, each * forks.length, table.labelWidth);
  const below = rowCellRects(
    forks.map(() => each),
    TITLE_HEIGHT + data.length * ROW_HEIGHT,
  );
  const cellRects = extent.columns.flatMap((_, at) =>
    (links.includes(at) ? below : above).splice(0, 1),
  );
  return formOf(cellRects, extent);
}
