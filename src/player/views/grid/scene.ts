import { formatValue } from "../../../trace/format.ts";
import type { HeapObject, State, Value, Variable } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { isEmptySlot, isInside, objectOf } from "../../../trace/values.ts";
import { comparedIn, touchedIn } from "../arrays/tones.ts";
import {
  arraysInReach,
  gridsAmong,
  MAX_SIDE,
  nearbyVariables,
  rowsOf,
  type Named,
} from "./grids.ts";

export type Tone = "plain" | "read" | "compared" | "written" | "error";

export interface Cell {
  column: number;
  text: string;
  tone: Tone;
}

export interface Row {
  /** Its place in the picture: its index, or just off either end if it has no good one. */
  place: number;
  /** Its index, or the name of a row that is not yet in the grid. */
  label: string;
  cells: Cell[];
  /** The earlier row that is this very array. The cells are drawn there alone. */
  sameAs?: number;
  /** What stands here in place of an array. */
  note?: string;
  isLoose?: boolean;
  isMissing?: boolean;
}

export interface Marker {
  /** The first of the variables that point here. */
  name: string;
  label: string;
  place: number;
}

export interface Grid {
  id: number;
  name: string;
  /** The real number of rows, and the length of the longest. */
  height: number;
  width: number;
  rows: Row[];
  rowMarkers: Marker[];
  columnMarkers: Marker[];
}

/** The arrays that are grids, or rows of one, at some time in a run. */
export interface Known {
  grids: Set<number>;
  rows: Map<number, number>;
}

export function sceneOf(trace: Trace, state: State, known: Known): Grid[] {
  const arrays = arraysInReach(trace, state);
  return gridsAmong(state, arrays, known.grids).map((grid) => {
    const itsRows = arrays.filter(({ array }) => known.rows.get(array.id) === grid.array.id);
    return gridOf(state, grid, itsRows);
  });
}

function gridOf(state: State, { name, array: grid }: Named, itsRows: Named[]): Grid {
  const arrays = rowsOf(state, grid);
  const ids = arrays.map((row) => row?.id);
  const rows = arrays.map((row, place): Row => {
    const base = { place, label: `${place}`, cells: [] };
    if (!row) return { ...base, note: textOf(state, grid.items(place, place + 1)[0].value) };
    const first = ids.indexOf(row.id);
    return first < place ? { ...base, sameAs: first } : { ...base, cells: cellsOf(state, row) };
  });
  const stray = touchedIn(state, "read", grid.id).find((index) => !isInside(grid, index));
  const loose = itsRows.find(({ array }) => grid.length < MAX_SIDE && !ids.includes(array.id));
  const place = rows.length;
  if (stray !== undefined) {
    const note = `there is no row ${round(stray)}`;
    rows.push({ place, label: "?", cells: [], note, isMissing: true });
  } else if (loose) {
    rows.push({ place, label: loose.name, cells: cellsOf(state, loose.array), isLoose: true });
  }

  const width = Math.max(0, ...arrays.map((row) => row?.length ?? 0), loose?.array.length ?? 0);
  const rowOf = ({ value, indexes }: Variable): Value => {
    const held = objectOf(state, value);
    if (held) return ids.includes(held.id) ? ids.indexOf(held.id) : undefined;
    return indexes.some(({ array, depth }) => array === grid.id && depth === 0) ? value : undefined;
  };
  const columnOf = ({ value, indexes }: Variable): Value =>
    indexes.some(({ array, depth }) =>
      depth === 1 ? array === grid.id : ids.includes(array) || array === loose?.array.id,
    )
      ? value
      : undefined;
  return {
    id: grid.id,
    name,
    height: grid.length,
    width,
    rows,
    rowMarkers: markersOf(state, rowOf, place),
    columnMarkers: markersOf(state, columnOf, Math.min(width, MAX_SIDE)),
  };
}

function cellsOf(state: State, row: HeapObject): Cell[] {
  const read = touchedIn(state, "read", row.id);
  const written = touchedIn(state, "write", row.id);
  const compared = comparedIn(state);
  const end = Math.min(row.length, MAX_SIDE);
  const cells = row.items(0, end).map(({ value, identity }, column): Cell => {
    const seen = compared.has(identity) ? "compared" : "read";
    const tone = written.includes(column) ? "written" : read.includes(column) ? seen : "plain";
    return { column, text: textOf(state, value), tone };
  });
  const stray = read.find((index) => !isInside(row, index));
  if (stray !== undefined) cells.push({ column: stray < 0 ? -1 : end, text: "?", tone: "error" });
  return cells;
}

function markersOf(state: State, indexOf: (variable: Variable) => Value, end: number): Marker[] {
  const markers = new Map<number, Marker>();
  for (const variable of nearbyVariables(state)) {
    const index = indexOf(variable);
    if (typeof index !== "number" || Number.isNaN(index)) continue;
    const { name } = variable;
    const place = Math.max(-1, Math.min(end, index));
    const label = place === index && Number.isInteger(index) ? name : `${name}=${round(index)}`;
    const there = markers.get(place);
    if (there) there.label += `, ${label}`;
    else markers.set(place, { name, label, place });
  }
  return [...markers.values()];
}

function textOf(state: State, value: Value): string {
  if (typeof value === "number") return round(value);
  return isEmptySlot(value) ? "" : formatValue(state, value, 12);
}

function round(value: number): string {
  return `${Number(value.toFixed(2))}`;
}
