/** The part of the input that the running call is working on, read from its own variables. */
import type { Frame, State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { framesOf, numberIn, type NumberVariable } from "./lookup.ts";
import type { PictureOptions } from "./options.ts";
import { perTrace } from "./scan.ts";

export interface Range {
  /** Both inclusive and within the array. It is empty when `to` is less than `from`. */
  from: number;
  to: number;
  /** Where the second half begins, if the call has a `mid`. */
  split?: number;
  /** The call was handed this range, rather than narrowing it in a loop. */
  isGiven: boolean;
}

type Ends = { low: NumberVariable; high?: NumberVariable };

const PAIRS = ["lo hi", "low high", "start end", "begin end", "first last", "left right", "l r"];
/** A heap's children go by these names too, so they need more evidence. */
const DOUBTFUL = ["left", "l"];
const OPENING_STEPS = 200;

function endsIn(trace: Trace, frame: Frame, { range }: PictureOptions): Ends | undefined {
  if (range === false) return undefined;
  for (const pair of [...(range ? [range] : []), ...PAIRS.map((names) => names.split(" "))]) {
    const [low, high] = pair.map((name) => numberIn(frame, [name]));
    if (!low || (!high && !trace.target)) continue;
    const isDoubtful = pair !== range && DOUBTFUL.includes(low.name);
    if (!isDoubtful || low.isParameter || trace.target) return { low, high };
  }
  return undefined;
}

const halfOpenness = perTrace(() => new Map<string, boolean>());

/** A range that starts at the array's length, or that shrinks by `hi = mid`, stops short of `hi`. */
function isHalfOpen(trace: Trace, name: string): boolean {
  const known = halfOpenness(trace);
  let verdict = known?.get(name);
  for (let step = 1; verdict === undefined; step++) {
    if (step > Math.min(trace.steps, OPENING_STEPS) || trace.input === undefined) return false;
    const state = trace.at(step);
    const high = numberIn(framesOf(state)[0], [name]);
    if (!high) continue;
    const { length } = state.object(trace.input);
    const keepsMid = [...trace.files[0].source.matchAll(/(\w+)\s*=\s*mid\s*[;\n}]/g)].some(
      (match) => match[1] === name,
    );
    verdict = high.value === length || (high.value !== length - 1 && keepsMid);
  }
  known?.set(name, verdict);
  return verdict;
}

export function rangeIn(
  trace: Trace,
  state: State,
  frame: Frame,
  options: PictureOptions,
): Range | undefined {
  const ends = trace.input === undefined ? undefined : endsIn(trace, frame, options);
  if (!ends || trace.input === undefined) return undefined;
  const { low, high } = ends;
  const last = state.object(trace.input).length - 1;
  const stopsShort = high && (options.halfOpen ?? isHalfOpen(trace, high.name));
  const mid = numberIn(frame, ["mid", "middle", "m"]);
  return {
    from: Math.max(0, Math.ceil(low.value)),
    to: Math.min(last, high ? Math.floor(high.value) - Number(stopsShort) : last),
    split: mid && Math.floor(mid.value) + Number(!stopsShort),
    isGiven: low.isParameter,
  };
}

/** The range of the innermost call that has one, so that a helper such as `swap` changes nothing. */
export function rangeAt(trace: Trace, state: State, options: PictureOptions): Range | undefined {
  for (const frame of framesOf(state).slice(0, -1)) {
    const range = rangeIn(trace, state, frame, options);
    if (range) return range;
  }
  return undefined;
}
