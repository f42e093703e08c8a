/** Where each row of an array picture lies in its pane. All measures are in rem. */
import type { Size } from "../view.ts";
import type { Lane } from "./analysis.ts";

export type Style = "bars" | "boxes";

/** The advance of one character of a label, at full size. */
export const LETTER = 0.49;
/** The narrowest bar that can carry its label on end. */
export const UPRIGHT_WIDTH = 0.75;
export const MARKER_LEVEL = 1.0625;
export const INDEX_HEIGHT = 1.125;
/** More than this would wrap over most of a pane. */
export const MANY_BOXES = 32;
const MARGIN = 1.625;
const PADDING = 0.625;
export const CAPTION = 1.5;
const BAND = 1.375;
const HOLDER_NAME = 1.125;
const MARKER_ARROW = 0.375;
const MIN_BARS = 4;
export const BAR_LABEL = 1.375;
const HELPER_SHARE = 0.45;

export interface Track extends Lane {
  top: number;
  left: number;
  /** The width of one column. */
  pitch: number;
  /** Boxes wrap onto further lines where they must; bars never do. */
  perLine: number;
  lineHeight: number;
  /** From the top of the row to the top of its first line's labels. */
  baseline: number;
  barHeight: number;
  labelHeight: number;
  /** How far a held element rises. */
  lift: number;
}

export const fitsAcross = (letters: number, width: number): boolean =>
  width >= letters * LETTER * 0.68 + 0.1;

export function layOutTracks(
  lanes: Lane[],
  style: Style,
  size: Size,
  hasTags: boolean,
): { tracks: Track[]; height: number } {
  // Bars of the same elements share a scale, or a 5 in one row would stand no taller than a 2 above it.
  const shares = lanes.map((lane, index): number => {
    if (style === "boxes") return 0;
    const isLong = lane.columns > MANY_BOXES;
    if (index === 0 || (lane.sharesElements && (isLong || lanes.length <= 3))) return 1;
    return isLong ? HELPER_SHARE : 0;
  });
  const tracks: Track[] = [];
  for (const [index, lane] of lanes.entries()) {
    const letters = lane.letters + (hasTags && lane.sharesElements ? 0.7 : 0);
    tracks.push(measure({ ...lane, letters }, shares[index] > 0, size.width, tracks[0]));
  }
  const fixed = tracks.reduce((sum, track) => sum + heightOf(track), 2 * PADDING);
  const shared = shares.reduce((sum, share) => sum + share, 0);
  const least = MIN_BARS * (1 + HELPER_SHARE * (shares.filter(Boolean).length - 1));
  const unit = shared > 0 ? Math.max(least, size.height - fixed) / shared : 0;
  const height = fixed + unit * shared;
  let top = PADDING + Math.max(0, (size.height - height) / 2);
  for (const [index, track] of tracks.entries()) {
    track.top = top;
    track.barHeight = unit * shares[index];
    track.baseline += track.barHeight;
    top += heightOf(track) + track.barHeight;
  }
  return { tracks, height };
}

function measure(lane: Lane, hasBars: boolean, width: number, first: Track | undefined): Track {
  const room = width - 2 * MARGIN;
  const columns = Math.max(1, lane.columns);
  const snug = Math.max(1.5, lane.letters * LETTER * 0.85 + 0.6);
  const lines = hasBars ? 1 : Math.ceil(columns / Math.max(1, Math.floor(room / snug)));
  const perLine = Math.ceil(columns / lines);
  const widest = Math.max(first?.pitch ?? 3.25, hasBars && first ? 0 : lane.letters * LETTER + 1);
  const pitch = Math.min(widest, room / perLine);
  const centred = (width - pitch * perLine) / 2;
  const labelled = hasBars ? BAR_LABEL : first ? 1.75 : 2.25;
  const isBare = hasBars && pitch < UPRIGHT_WIDTH && !fitsAcross(lane.letters, pitch);
  const labelHeight = isBare ? 0.25 : labelled;
  const lift = labelled + 0.25;
  const headroom = (lane.holds ? lift + HOLDER_NAME : 0) + (lane.hasBand ? BAND : 0);
  const markers = lane.markerLevels > 0 ? MARKER_ARROW + lane.markerLevels * MARKER_LEVEL : 0.25;
  return {
    ...lane,
    top: 0,
    left: Math.min(first?.left ?? centred, centred),
    pitch,
    perLine,
    lineHeight: headroom + labelHeight + INDEX_HEIGHT + markers,
    baseline: CAPTION + headroom,
    barHeight: 0,
    labelHeight,
    lift,
  };
}

function heightOf({ columns, perLine, lineHeight }: Track): number {
  return CAPTION + Math.max(1, Math.ceil(columns / perLine)) * lineHeight;
}

/** The middle of a column, and the top of its label. A column off either end stays in the pane. */
export function locate(track: Track, column: number): { x: number; y: number } {
  const lastLine = Math.max(0, Math.ceil(track.columns / track.perLine) - 1);
  const line = Math.max(0, Math.min(lastLine, Math.floor(column / track.perLine)));
  const offset = (column - line * track.perLine + 0.5) * track.pitch;
  const reach = MARGIN / 2;
  return {
    x: track.left + Math.max(-reach, Math.min(track.perLine * track.pitch + reach, offset)),
    y: track.top + track.baseline + line * track.lineHeight,
  };
}
