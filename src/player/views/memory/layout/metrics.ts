/**
 * Sizes in pixels. All text is monospace, so widths follow from counting letters. Every box lies
 * on a grid of `UNIT`, and arrows run along the middles of that grid's squares.
 */
export const UNIT = 8;
export const TITLE_HEIGHT = 16;
export const LABEL_HEIGHT = 16;
export const ROW_HEIGHT = 24;
/** Between boxes: three lanes, enough for an arrow to turn and then show its head. */
export const GAP = 24;
/** Above the boxes, for the headings and for arrows that come in from above. */
export const TOP = 24;
/** Round the heap, for arrows. */
export const MARGIN = 16;

/** The font sizes in diagram.css. */
const FONT = { value: 13, name: 12, label: 11 };
const ADVANCE = 0.6;

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export type Side = "right" | "down" | "left" | "up";

/** The room for one cell, measured from its box's corner. */
export interface CellRect extends Rect {
  /** The width of a label beside the value; 0 where the label stands above it. */
  labelWidth: number;
  /** The label stands to the right of the value, so that an arrow can leave to the left. */
  isMirrored?: boolean;
  /** The ways by which an arrow can leave without crossing another cell. */
  exits: Side[];
}

export const snap = (length: number): number => Math.ceil(length / UNIT) * UNIT;

export function textWidth(text: string, font: keyof typeof FONT): number {
  const wide = text.match(/[\u2e80-\uffef]|\p{Extended_Pictographic}/gu)?.length ?? 0;
  return (text.length + wide) * FONT[font] * ADVANCE;
}

export const largest = (numbers: number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);
export const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
