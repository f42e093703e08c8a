/** The whole array picture as plain numbers, in rem: a pure function of the state and the pane. */
import type { State, Value } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Size } from "../view.ts";
import { barOf, type Bar } from "./bar.ts";
import { barBatches, type BarBatch } from "./bar-batches.ts";
import { DENSE, movingAround } from "./batches.ts";
import {
  BAR_LABEL,
  fitsAcross,
  INDEX_HEIGHT,
  layOutTracks,
  locate,
  MANY_BOXES,
  MARKER_LEVEL,
  UPRIGHT_WIDTH,
  type Style,
  type Track,
} from "./lanes.ts";
import { stackSpans, type Marker } from "./markers.ts";
import type { Item, Row } from "./items.ts";
import type { Reach } from "./rows.ts";
import { sceneOf, type Scene } from "./scene.ts";
import { analysisOf, widen, type Analysis } from "./analysis.ts";

interface Point {
  x: number;
  y: number;
}

export interface PlacedItem extends Item, Point {
  width: number;
  height: number;
  bar?: Bar;
  /** Tells it from its equals. */
  tag?: string;
  /** How the label is written, given the room. */
  lettering: "across" | "upright" | "none";
  letters: number;
}

export interface PlacedMarker extends Marker, Point {
  key: string;
  level: number;
}

export interface PlacedRow extends Row {
  track: Track;
  /** Neighbours of one length on one line, `pitch` apart, with the point at their middle. */
  indexes: (Point & { numbers: string[]; pitch: number })[];
  /** The heights of zero and of the search target, where they need a line. */
  zeroY?: number;
  targetY?: number;
}

export interface Layout extends Omit<Scene, "rows"> {
  rows: PlacedRow[];
  /** Those that are in no batch of bars. */
  items: PlacedItem[];
  batches: BarBatch[];
  /** Of its longest row. */
  columns: number;
  /** The elements that are kept out of batches, so that they can slide. */
  moving: Set<number>;
  markers: PlacedMarker[];
  height: number;
}

export function layOut(
  trace: Trace,
  state: State,
  style: Style,
  size: Size,
  scene = sceneOf(trace, state),
  analysis = analysisOf(trace),
): Layout {
  const lanes = [...analysis.lanes];
  scene.rows.forEach((row, index) => (lanes[index] = widen(lanes[index], row)));
  for (const [index, lane] of lanes.entries()) {
    if (lane.sharesElements) lanes[index] = { ...lane, low: lanes[0].low, high: lanes[0].high };
  }
  const { tracks, height } = layOutTracks(lanes, style, size, analysis.tags.size > 0);
  const rows = scene.rows.map((row, index): PlacedRow => {
    const track = shifted(tracks[index], row.offset, tracks[0]);
    const levelY = (value: Value): number | undefined => {
      const bar = index === 0 && barOf(value, track, analysis);
      if (!bar || (typeof value === "number" && (value < track.low || value > track.high))) return;
      return locate(track, 0).y - bar.bottom - (Number(value) > 0 || !bar.bottom ? bar.height : 0);
    };
    return {
      ...row,
      name: row.name === "input" ? (analysis.inputName ?? row.name) : row.name,
      track,
      indexes: indexesOf(row, track),
      zeroY: track.low < 0 ? levelY(0) : undefined,
      targetY: scene.target && levelY(scene.target.value),
    };
  });
  const columns = Math.max(0, ...rows.map(({ track }) => track.columns));
  const moving =
    columns > MANY_BOXES && columns <= DENSE ? movingAround(trace, state) : new Set<number>();
  const gathered = rows.map(({ items, track }) => barBatches(items, track, analysis, moving));
  return {
    ...scene,
    rows,
    items: rows.flatMap(({ track }, row) =>
      gathered[row].apart.map((item) => placeItem(item, track, analysis)),
    ),
    batches: gathered.flatMap(({ batches }) => batches),
    columns,
    moving,
    markers: rows.flatMap((row) => placeMarkers(row, size.width)),
    height,
  };
}

/** A buffer moves along under the first row, as long as their columns line up. */
function shifted(track: Track, offset: number | undefined, first: Track): Track {
  const isAligned = track.pitch === first.pitch && first.perLine >= first.columns;
  return offset && isAligned ? { ...track, left: first.left + offset * track.pitch } : track;
}

function placeItem(item: Item, track: Track, analysis: Analysis): PlacedItem {
  const { x, y } = locate(track, item.column);
  const isOffEnd = item.form === "outside" || item.column >= Math.max(1, track.columns);
  const width = isOffEnd ? Math.min(1.5, Math.max(1, track.pitch)) : track.pitch;
  const letters = isOffEnd ? item.label.length : track.letters;
  const bar = barOf(item.value, track, analysis);
  const fits = fitsAcross(letters, width);
  const canStand = bar && width >= UPRIGHT_WIDTH;
  // Spelt out, because spreading takes several times as long and there can be two thousand.
  const { key, identity, value, label, column, form, tone, holder, part, digit } = item;
  return {
    key,
    identity,
    value,
    label,
    column,
    form,
    tone,
    holder,
    part,
    digit,
    x,
    y: item.form === "held" ? y - track.lift : y,
    width,
    // Bars too thin for labels leave no room for them, but an item off the end has one all the same.
    height: isOffEnd ? Math.max(BAR_LABEL, track.labelHeight) : track.labelHeight,
    bar,
    tag: analysis.tags.get(item.identity),
    lettering: fits || !track.barHeight ? "across" : canStand ? "upright" : "none",
    letters,
  };
}

function indexesOf(row: Row, track: Track): PlacedRow["indexes"] {
  const room = String(track.columns - 1).length * 0.42 + 0.3;
  const every =
    [1, 2, 5, 10, 20, 50].find((gap) => gap * track.pitch >= room * (gap > 1 ? 1.6 : 1)) ?? 100;
  const indexes: PlacedRow["indexes"] = [];
  const pitch = every * track.pitch;
  for (let index = 0; index < row.columns; index += every) {
    const spot = locate(track, index);
    const [number, y, run] = [`${index}`, spot.y + track.labelHeight, indexes.at(-1)];
    if (run?.y === y && run.numbers[0].length === number.length) {
      run.numbers.push(number);
      run.x += pitch / 2;
    } else indexes.push({ numbers: [number], pitch, x: spot.x, y });
  }
  return indexes;
}

function placeMarkers({ id, markers, track }: PlacedRow, paneWidth: number): PlacedMarker[] {
  const spots = markers.map(({ column, label }) => {
    const { x, y } = locate(track, column);
    const width = label.length * 0.45 + 0.3;
    return { x: Math.max(width / 2, Math.min(paneWidth - width / 2, x)), y, width };
  });
  // Markers on different lines never meet, which setting the lines end to end makes so.
  const levels = stackSpans(spots.map(({ x, y, width }) => ({ centre: x + y * paneWidth, width })));
  return markers.map((marker, index) => ({
    ...marker,
    key: `${id} ${marker.name}`,
    level: levels[index],
    x: spots[index].x,
    y: spots[index].y + track.labelHeight + INDEX_HEIGHT + levels[index] * MARKER_LEVEL,
  }));
}

/** The height at which nothing scrolls. */
export function leastHeight(trace: Trace, style: Style, width: number, reach?: Reach): number {
  const { lanes, tags } = analysisOf(trace, reach);
  return layOutTracks(lanes, style, { width, height: 0 }, tags.size > 0).height;
}

/** The same, with room for bars to differ. */
export function comfortableHeight(trace: Trace, style: Style, width: number): number {
  const height = leastHeight(trace, style, width);
  const extra = style === "bars" ? (width > 24 ? 5 : 1.5) : 0.5;
  return Math.min(28, Math.max(8, Math.ceil(height + extra)));
}
