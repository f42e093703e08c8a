import type { Trace } from "../../../trace/trace.ts";
import { sampleSteps } from "../arrays/analysis.ts";
import { arraysInReach, gridsAmong, MAX_SIDE, rowsOf } from "./grids.ts";
import { sceneOf, type Grid, type Known } from "./scene.ts";

/** The most room that a grid needs at any time, so that nothing shifts while it plays. */
export interface Extent {
  rows: number;
  columns: number;
  /** The length of the longest value, and of the longest row marker. */
  letters: number;
  markerLetters: number;
}

export interface Analysis {
  known: Known;
  /** For the first grid of a step, the second, and so on. */
  extents: Extent[];
  /** What the program calls the input, for the steps at which no variable has it. */
  inputName?: string;
}

const analyses = new WeakMap<Trace, { isFinal: boolean; analysis: Analysis }>();

/** Looks through a sample of the run: once when it begins, and again when it has ended. */
export function analysisOf(trace: Trace): Analysis {
  const isFinal = trace.outcome !== undefined;
  const before = analyses.get(trace);
  if (before?.isFinal === isFinal) return before.analysis;
  const states = sampleSteps(trace.steps).map((step) => trace.at(step));
  const known: Known = { grids: new Set(), rows: new Map() };
  for (const state of states) {
    for (const { array } of gridsAmong(state, arraysInReach(trace, state), known.grids)) {
      known.grids.add(array.id);
      for (const row of rowsOf(state, array)) if (row) known.rows.set(row.id, array.id);
    }
  }
  const analysis: Analysis = { known, extents: [] };
  for (const state of states) {
    for (const [at, grid] of sceneOf(trace, state, known).entries()) {
      analysis.extents[at] = extend(analysis.extents[at], grid);
      if (grid.id === trace.input && grid.name !== "input") analysis.inputName ??= grid.name;
    }
  }
  analyses.set(trace, { isFinal, analysis });
  return analysis;
}

/** An extent that has room for `grid` as well. */
export function extend(extent: Extent | undefined, grid: Grid): Extent {
  const texts = grid.rows.flatMap(({ cells }) => cells.map(({ text }) => text.length));
  const names = [...grid.rowMarkers, ...grid.rows.filter(({ isLoose }) => isLoose)];
  return {
    rows: Math.max(extent?.rows ?? 1, grid.rows.length),
    columns: Math.max(extent?.columns ?? 1, Math.min(grid.width, MAX_SIDE)),
    letters: Math.max(extent?.letters ?? 1, ...texts),
    markerLetters: Math.max(extent?.markerLetters ?? 0, ...names.map(({ label }) => label.length)),
  };
}
