/** Steps named by what happens in them, such as "swap 2", so that no name depends on the code's layout. */
import { MILESTONE_KINDS } from "./milestones/milestone.ts";
import { milestonesOf } from "./milestones/milestones.ts";
import { eventsOf } from "./narration-words.ts";
import { completesSwap } from "./narration-writes.ts";
import type { State } from "./state.ts";
import type { Trace } from "./trace.ts";

export interface Moment {
  kind: string;
  /** The function of a call or return, or what is set. */
  name?: string;
  /** Which one, from 1. */
  time: number | "last";
}

type Matcher = (trace: Trace, state: State, name?: string) => boolean;

/** A lesson's run is far shorter. A reader's may never end. */
export const STEPS_SEARCHED = 50_000;

const has =
  (kind: "alloc" | "free" | "output"): Matcher =>
  (_, state) =>
    eventsOf(state, kind).length > 0;
const raises =
  (count: "comparisons" | "writes"): Matcher =>
  (trace, { step, counts }) =>
    counts[count] > trace.countsAt(step - 1)[count];
/** A method goes by its own name, and a field is reached alike by a dot and an arrow. */
const plain = (label: string): string => label.replaceAll("->", ".").replace(/^this\.|\s/g, "");
const isNamed = (full: string, name?: string): boolean =>
  full.split(/\.|::/).at(-1) === name || full === name;

const EVENTS: Record<string, Matcher> = {
  comparison: raises("comparisons"),
  write: raises("writes"),
  swap: completesSwap,
  allocation: has("alloc"),
  free: has("free"),
  output: has("output"),
};

const NAMED_EVENTS: Record<string, Matcher> = {
  call: (_, state, name) => eventsOf(state, "call").some((call) => isNamed(call.name, name)),
  return: (_, state, name) => eventsOf(state, "return").some((exit) => isNamed(exit.name, name)),
  set: (_, state, name = "") =>
    eventsOf(state, "write").some(({ label }) => plain(label) === plain(name)),
};

export const MOMENT_KINDS = [
  ...new Set([
    "start",
    "end",
    "leak",
    ...[MILESTONE_KINDS, EVENTS, NAMED_EVENTS].flatMap(Object.keys),
  ]),
];

/** Reads `KIND`, then a name if that kind takes one, then a number or `last`. */
export function parseMoment(text: string): Moment | undefined {
  const [kind, ...words] = text.trim().split(/\s+/);
  const name = Object.hasOwn(NAMED_EVENTS, kind) ? (words.shift() ?? "") : undefined;
  const [time = "1", extra] = words;
  if (!MOMENT_KINDS.includes(kind) || extra || !/^([1-9]\d*|last)$/.test(time)) return undefined;
  if (name !== undefined && !/^[^\d]/.test(name)) return undefined;
  return { kind, name, time: time === "last" ? time : Number(time) };
}

/** Every step of a finished run at which this kind of thing happens. */
export function stepsOf(trace: Trace, { kind, name }: Moment): number[] {
  if (kind === "start" || kind === "end") return [kind === "start" ? 0 : trace.steps];
  if (kind === "leak") {
    const leaked = trace.blocks.filter(({ life }) => life.freedAt === undefined);
    return leaked.flatMap(({ life }) => life.lostAt ?? []).sort((a, b) => a - b);
  }
  const matches = NAMED_EVENTS[kind] ?? EVENTS[kind];
  if (!matches) {
    const milestones = milestonesOf(trace)?.finish() ?? [];
    return milestones.flatMap((milestone) => (milestone.kind === kind ? milestone.to : []));
  }
  const steps = [];
  for (let step = 1; step <= Math.min(trace.steps, STEPS_SEARCHED); step++) {
    if (matches(trace, trace.at(step), name)) steps.push(step);
  }
  return steps;
}

export function findMoment(trace: Trace, moment: Moment): number | undefined {
  return stepsOf(trace, moment).at(moment.time === "last" ? -1 : moment.time - 1);
}
