/** A run, boiled down to the moves that a reader has to make. */
import { inputSlots } from "../../../trace/insight/lookup.ts";
import { notesAt, type Notes } from "../../../trace/insight/notes.ts";
import { elementTests, statesWith } from "../../../trace/insight/scan.ts";
import { probesOf } from "../../../trace/questions/probes.ts";
import type { State } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { objectOf } from "../../../trace/values.ts";
import { TASKS, type TaskName } from "./tasks.ts";

export interface Move {
  /** The indexes to pick, lowest first. None: the search gives up. */
  picks: number[];
  before: number[];
  after: number[];
  /** The pairs of indexes that the run compared on its way here from the last move. */
  tested: [number, number][];
  /** The picture's notes at the step that makes the move. */
  notes: Notes;
  merge?: Merge;
}

/** The halves `lo..mid` and `mid + 1..hi`, and the values that their buffer holds so far. */
export interface Merge {
  lo: number;
  mid: number;
  hi: number;
  buffer: number[];
}

export interface Round {
  moves: Move[];
  target?: number;
}

const valuesAt = (trace: Trace, state: State): number[] =>
  inputSlots(trace, state).map(({ value }) => Number(value));

/** The input's values must all be different. */
export function roundOf(task: TaskName, trace: Trace): Round {
  if (TASKS[task].move === "take") return { moves: takings(trace) };
  return trace.target
    ? { moves: probes(trace), target: Number(trace.target.value) }
    : { moves: rearrangements(trace) };
}

function probes(trace: Trace): Move[] {
  const values = valuesAt(trace, trace.at(0));
  const moveAt = (state: State, picks: number[]): Move => {
    return { picks, before: values, after: values, tested: [], notes: notesAt(trace, state) };
  };
  const moves = (probesOf(trace) ?? []).map(({ index, state }) => moveAt(state, [index]));
  const end = trace.at(trace.steps);
  return end.result?.value === -1 ? [...moves, moveAt(end, [])] : moves;
}

/** A move is complete when every value is in the array again, and some have changed places. */
function rearrangements(trace: Trace): Move[] {
  const moves: Move[] = [];
  let before = valuesAt(trace, trace.at(0));
  let since = 0;
  for (const state of statesWith(trace, "write")) {
    const after = valuesAt(trace, state);
    const changed = [...after.keys()].filter((index) => after[index] !== before[index]);
    if (changed.length === 0 || new Set(after).size < after.length) continue;
    const tested = [...statesWith(trace, "compare", since, state.step)]
      .flatMap(elementTests)
      .map(({ left, right }): [number, number] => {
        const indexes = [left, right].map(({ value }) => before.indexOf(Number(value)));
        return [Math.min(...indexes), Math.max(...indexes)];
      });
    const picks = [Math.min(...changed), Math.max(...changed)];
    moves.push({ picks, before, after, tested, notes: notesAt(trace, state) });
    before = after;
    since = state.step;
  }
  return moves;
}

/** A move adds a value to the buffer. The last one of a merge has the buffer copied back too. */
function takings(trace: Trace): Move[] {
  const moves: Omit<Move, "after">[] = [];
  for (const state of statesWith(trace, "write")) {
    const { variables } = state.frameAt(state.depth);
    const valueOf = (name: string) => variables.find((each) => each.name === name)?.value;
    const items = objectOf(state, valueOf("merged"))?.items() ?? [];
    if (items.at(-1)?.changedAt !== state.step) continue;
    const [lo, mid, hi] = ["lo", "mid", "hi"].map((name) => Number(valueOf(name)));
    const before = valuesAt(trace, state);
    const buffer = items.map(({ value }) => Number(value));
    const picks = buffer.splice(-1).map((value) => before.indexOf(value));
    const merge = { lo, mid, hi, buffer };
    moves.push({ picks, before, tested: [], notes: notesAt(trace, state), merge });
  }
  const end = valuesAt(trace, trace.at(trace.steps));
  return moves.map((move, turn) => ({ ...move, after: moves[turn + 1]?.before ?? end }));
}
