import type { Size } from "../view.ts";
import type { Extent } from "./analysis.ts";

/** In rem. */
export interface Layout {
  /** The room to the left of the cells, for row markers and indexes. */
  gutter: number;
  /** The room above them, for the caption, column markers, headings and indexes. */
  head: number;
  cellWidth: number;
  cellHeight: number;
  width: number;
  height: number;
}

const LETTER = 0.46;
const MARGIN = 0.5;
const INDEXES = 1.25;
const HEAD = 4.25;
const HEADINGS = 0.875;
/** A marker that has run off the end needs somewhere to stand. */
const SPARE = 0.8;
const ROOMY_ROW = 2.25;

const clamp = (low: number, value: number, high: number): number =>
  Math.max(low, Math.min(value, high));

/** Cells shrink to fit the room, but only as far as they can be read. After that the pane scrolls. */
export function layoutOf(extent: Extent, room: Size, hasHeadings: boolean): Layout {
  const gutter = INDEXES + 0.625 + Math.min(extent.markerLetters, 12) * LETTER;
  const head = HEAD + (hasHeadings ? HEADINGS : 0);
  const [columns, rows] = [extent.columns + SPARE, extent.rows + SPARE];
  const least = Math.max(1.5, extent.letters * LETTER + 0.5);
  const cellWidth = clamp(least, (room.width - 2 * MARGIN - gutter) / columns, least + 1.5);
  const cellHeight = clamp(1.5, (room.height - 2 * MARGIN - head) / rows, ROOMY_ROW);
  const [width, height] = [gutter + columns * cellWidth, head + rows * cellHeight];
  return { gutter, head, cellWidth, cellHeight, width, height };
}

export function paneHeight(layouts: Layout[]): number {
  return clamp(
    12,
    layouts.reduce((sum, { height }) => sum + height + 2 * MARGIN, 0.25),
    26,
  );
}
