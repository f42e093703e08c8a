import { scaleLinear, scaleLog } from "d3-scale";

export interface Point {
  x: number;
  y: number;
}

export interface Axis {
  label: string;
  /** A logarithmic axis has no place for zero, so points at or below it are left out. */
  scale?: "linear" | "log";
  /** Chosen from the data by default. */
  ticks?: number[];
  /** Values that the axis must reach, to keep it still while data arrives. */
  include?: number[];
}

/** Places values from 0 (the axis's start) to 100 (its end), so a chart fits any size. */
export interface Ruler {
  place: (value: number) => number;
  valueAt: (place: number) => number;
  shows: (value: number) => boolean;
  ticks: number[];
}

const TICK_COUNT = 5;
const GUIDE_SAMPLES = 200;

export function makeRuler(axis: Axis, data: number[]): Ruler {
  const isLog = axis.scale === "log";
  const shows = (value: number): boolean => Number.isFinite(value) && (!isLog || value > 0);
  const values = [...data, ...(axis.ticks ?? []), ...(axis.include ?? [])].filter(shows);
  const least = values.reduce((a, b) => Math.min(a, b), isLog ? (values[0] ?? 1) : 0);
  let most = values.reduce((a, b) => Math.max(a, b), least);
  if (most === least) most = isLog ? least * 10 : least + 1;

  const scale = isLog ? scaleLog([least, most], [0, 100]) : scaleLinear([least, most], [0, 100]);
  if (!axis.ticks) scale.nice(TICK_COUNT);
  const whole = values.every(Number.isInteger);
  const isRound = (tick: number): boolean =>
    isLog ? Number.isInteger(Math.log10(tick)) : !whole || Number.isInteger(tick);
  const ticks = axis.ticks ?? scale.ticks(isLog ? undefined : TICK_COUNT).filter(isRound);
  return { place: scale, valueAt: (place) => scale.invert(place), shows, ticks };
}

/** Points in per cent of the plot, from its top left corner. */
export function placePoint(point: Point, x: Ruler, y: Ruler): Point {
  const round = (value: number): number => Math.round(value * 100) / 100;
  return { x: round(x.place(point.x)), y: round(100 - y.place(point.y)) };
}

/** The part of a rising curve that lies inside the plot. */
export function placeGuide(curve: (x: number) => number, x: Ruler, y: Ruler): Point[] {
  const points: Point[] = [];
  for (let sample = 0; sample <= GUIDE_SAMPLES; sample++) {
    const at = x.valueAt((100 * sample) / GUIDE_SAMPLES);
    if (!y.shows(curve(at))) continue;
    const point = placePoint({ x: at, y: curve(at) }, x, y);
    if (point.y >= 0 && point.y <= 100) points.push(point);
  }
  return points;
}

/** Heights for labels that would like to be at `wanted`, at least `gap` apart and above 100. */
export function spread(wanted: number[], gap: number): number[] {
  const lowestFirst = [...wanted.keys()].sort((a, b) => wanted[b] - wanted[a]);
  const heights = [...wanted];
  let floor = 100;
  for (const index of lowestFirst) {
    heights[index] = Math.min(wanted[index], floor);
    floor = heights[index] - gap;
  }
  return heights;
}
