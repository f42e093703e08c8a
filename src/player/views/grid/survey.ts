import type { Trace } from "../../../trace/trace.ts";
import { sampleSteps } from "../arrays/survey.ts";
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

export interface Survey {
  known: Known;
  /** For the first grid of a step, the second, and so on. */
  extents: Extent[];
  /** What the program calls the input, for the steps at which no variable has it. */
  inputName?: string;
}

const surveys = new WeakMap<Trace, { isFinal: boolean; survey: Survey }>();

/** Looks through a sample of the run: once when it begins, and again when it has ended. */
export function surveyOf(trace: Trace): Survey {
  const isFinal = trace.outcome !== undefined;
  const before = surveys.get(trace);
  if (before?.isFinal === isFinal) return before.survey;
  const states = sampleSteps(trace.steps).map((step) => trace.at(step));
  const known: Known = { grids: new Set(), rows: new Map() };
  for (const state of states) {
    for (const { array } of gridsAmong(state, arraysInReach(trace, state), known.grids)) {
      known.grids.add(array.id);
      for (const row of rowsOf(state, array)) if (row) known.rows.set(row.id, array.id);
    }
  }
  const survey: Survey = { known, extents: [] };
  for (const state of states) {
    for (const [at, grid] of sceneOf(trace, state, known).entries()) {
      survey.extents[at] = extend(survey.extents[at], grid);
      if (grid.id === trace.input && grid.name !== "input") survey.inputName ??= grid.name;
    }
  }
  surveys.set(trace, { isFinal, survey });
  return survey;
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
