import { barOf, hasBar } from "./bar.ts";
import { DENSE, gather, lookOf, type Look } from "./batches.ts";
import { locate, MANY_BOXES, UPRIGHT_WIDTH, type Track } from "./lanes.ts";
import { units } from "./measures.ts";
import type { Item } from "./items.ts";
import type { Analysis } from "./analysis.ts";

/** Of a column's width, as in items.css. */
const GAP = 0.14;
const SHORTEST = 0.125;

export interface BarBatch {
  look: Look;
  path: string;
}

/** The bare bars of a row as a few outlines, and the items that are in none. */
export function barBatches(
  items: Item[],
  track: Track,
  analysis: Analysis,
  moving: Set<number>,
): { batches: BarBatch[]; apart: Item[] } {
  const isBare = track.barHeight > 0 && track.pitch < UPRIGHT_WIDTH;
  if (track.columns <= MANY_BOXES || !isBare) return { batches: [], apart: items };
  const { groups, apart } = gather(items, moving, ({ value }) => (hasBar(value) ? "bar" : ""));
  const batches = groups.map((bars) => ({
    look: lookOf(bars[0]),
    path: skyline(bars, track, analysis),
  }));
  return { batches, apart };
}

/** Neighbouring hairlines share one outline: gaps of less than a pixel would only shimmer. */
function skyline(items: Item[], track: Track, analysis: Analysis): string {
  const { y } = locate(track, 0);
  const inset = track.columns > DENSE ? 0 : GAP / 2;
  const edge = (column: number): number => units(track.left + column * track.pitch);
  const touches = (item: Item | undefined, column: number): boolean =>
    inset === 0 && item?.column === column;
  const strokes = items.map(({ column, value }, index) => {
    const { bottom = 0, height = 0 } = barOf(value, track, analysis) ?? {};
    const hangs = typeof value === "number" && value < 0;
    const foot = units(y - bottom - (hangs ? height : 0));
    const tip = foot + units(Math.max(height, SHORTEST)) * (hangs ? 1 : -1);
    const start = touches(items[index - 1], column - 1) ? "" : `M${edge(column + inset)} ${foot}`;
    const end = touches(items[index + 1], column + 1) ? "" : `V${foot}z`;
    return `${start}V${tip}H${edge(column + 1 - inset)}${end}`;
  });
  return strokes.join("");
}
