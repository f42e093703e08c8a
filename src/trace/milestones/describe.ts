/** One sentence on what a milestone's piece of work came to. */
import { asSentence, describeStep } from "../narration.ts";
import { describeSearchMove } from "../narration-reasons.ts";
import { describeComparisons } from "../narration-tests.ts";
import { code, count, eventsOf, list, say } from "../narration-words.ts";
import { formatValue } from "../format.ts";
import type { Slot, State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { hasItems, objectOf } from "../values.ts";
import { activityIn, arrayOf, mostTested, pairTests, type Activity } from "./activity.ts";
import { nameOf, type Milestone, type MilestoneKind } from "./milestone.ts";
import { parentIn } from "./shapes.ts";

interface Facts extends Activity {
  trace: Trace;
  milestone: Milestone;
  name: string;
  /** At its last step. */
  state: State;
  /** The items of the array that it worked on, before and after. */
  before: Slot[];
  after: Slot[];
}

const MOST_LISTED = 8;

export function describeMilestone(trace: Trace, milestone: Milestone): string {
  const state = trace.at(milestone.to);
  const activity = activityIn(trace, milestone);
  const array = arrayOf(activity);
  const itemsAt = (at: State): Slot[] => (array === undefined ? [] : at.object(array).items());
  const [before, after] = [itemsAt(trace.at(milestone.from - 1)), itemsAt(state)];
  const facts = { ...activity, trace, milestone, name: nameOf(milestone), state, before, after };
  return asSentence(DESCRIBERS[milestone.kind]?.(facts) ?? describeStep(trace, state));
}

/** Each gives undefined where the run is not as it expects, and the step's own sentence stands. */
const DESCRIBERS: Partial<Record<MilestoneKind, (facts: Facts) => string | undefined>> = {
  pass: describePass,
  insertion: describeInsertion,
  partition: describePartition,
  merge: describeMerge,
  sift: describeSift,
  probe: describeProbe,
  resize: describeResize,
  turn: ({ name, trace, state }) => `${name} ends: ${describeStep(trace, state)}`,
  loop: ({ trace, milestone }) => `the loop on line ${trace.at(milestone.from).line} is over`,
};

function comparisonsIn({ trace, milestone: { from, to }, tests }: Facts): string {
  const counted = trace.countsAt(to).comparisons - trace.countsAt(from - 1).comparisons;
  return count(counted || tests.length, "comparison");
}

function indexIn(slots: Slot[], identity: number): number {
  return slots.findIndex((slot) => slot.identity === identity);
}

/** The elements that are somewhere else at the end, the furthest first. */
function journeys({ before, after, state }: Facts) {
  const origins = new Map(before.map(({ identity }, index) => [identity, index]));
  return after
    .map(({ identity, value }, to) => ({
      value: say(state, value),
      from: origins.get(identity) ?? to,
      to,
    }))
    .filter(({ from, to }) => from !== to)
    .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from) || b.to - a.to);
}

/** False if an element has been written over, or the elements cannot be told apart. */
function keepsElements({ before, after }: Facts): boolean {
  const identities = new Set(after.map(({ identity }) => identity));
  return identities.size === before.length && before.every((one) => identities.has(one.identity));
}

function describePass(facts: Facts): string {
  const { name, after, state } = facts;
  if (pairTests(facts).length === 0) return `${name} leaves ${listed(state, after)}`;
  const cost = `${name} makes ${comparisonsIn(facts)}`;
  if (!keepsElements(facts)) return `${cost}, and leaves ${listed(state, after)}`;
  const moved = journeys(facts);
  if (moved.length === 0) return `${cost}, and moves nothing`;
  if (moved.length === 2)
    return `${cost}, and ${list(moved.map(({ value }) => value))} swap places`;
  const [{ value, from, to }] = moved;
  return `${cost}, and carries ${value} from index ${from} to index ${to}`;
}

function describeInsertion(facts: Facts): string | undefined {
  const { name, before, after, state } = facts;
  const tested = pairTests(facts).flatMap(({ sides }) => sides.map(({ identity }) => identity));
  const from = Math.max(...tested.map((identity) => indexIn(before, identity)));
  const key = before[from];
  if (!key || !keepsElements(facts)) return describePass(facts);
  const to = indexIn(after, key.identity);
  const subject = `${name}: ${say(state, key.value)}`;
  if (to === from) return `${subject} stays where it is, at index ${to}`;
  return `${subject} goes in at index ${to}, and ${count(Math.abs(from - to), "value")} had to make room`;
}

function describePartition(facts: Facts): string | undefined {
  const { name, after, moves, state } = facts;
  const tests = pairTests(facts);
  const pivot = mostTested(tests)?.side;
  if (!pivot) return undefined;
  const tested = new Set(tests.flatMap(({ sides }) => sides.map(({ identity }) => identity)));
  const value = say(state, pivot.value);
  const split = `${name} splits ${count(tested.size, "value")} round the pivot, ${value}`;
  const index = indexIn(after, pivot.identity);
  const isInPlace = moves.length > 0 && index >= 0 && keepsElements(facts);
  return isInPlace ? `${split}, and leaves it at index ${index}` : split;
}

function describeMerge(facts: Facts): string | undefined {
  const { name, state, moves, after } = facts;
  const returned = objectOf(state, eventsOf(state, "return").at(-1)?.value);
  const written = moves
    .filter(({ array }) => array === moves.at(-1)?.array)
    .map(({ index }) => index);
  const inPlace = after.slice(Math.min(...written), Math.max(...written) + 1);
  const result = returned && hasItems(returned) ? returned.items() : inPlace;
  const tests = pairTests(facts);
  // Each operand is always the front of the same run. What is never tested follows the last loser.
  const sideOf = new Map(
    tests.flatMap(({ sides }) => sides.map(({ identity }, side) => [identity, side])),
  );
  const runs: Slot[][] = [[], []];
  let side = 0;
  for (const slot of result) runs[(side = sideOf.get(slot.identity) ?? side)].push(slot);
  const isWhole = [...sideOf.keys()].every((identity) => indexIn(result, identity) >= 0);
  if (!isWhole || runs.some((run) => run.length === 0))
    return `${name} makes ${comparisonsIn(facts)}`;
  const [left, right] = runs
    .sort((a, b) => a[0].identity - b[0].identity)
    .map((run) => listed(state, run));
  return `${name} joins ${left} and ${right} into ${listed(state, result)}, with ${comparisonsIn(facts)}`;
}

function describeSift(facts: Facts): string {
  const { name, tests, after, state } = facts;
  const top = tests.map(parentIn).find(Boolean);
  const to = top ? indexIn(after, top.identity) : -1;
  if (!top?.item || to < 0) return describePass(facts);
  const subject = `${name}: ${say(state, top.value)}`;
  if (to === top.item.index) return `${subject} stays at index ${to}`;
  return `${subject} sinks from index ${top.item.index} to index ${to}`;
}

function describeProbe({ name, trace, milestone, tests }: Facts): string | undefined {
  const tested = tests.at(-1)?.step;
  if (tested === undefined) return undefined;
  for (let step = tested + 1; step <= Math.min(milestone.to, tested + 3); step++) {
    const move = describeSearchMove(trace, trace.at(step));
    if (move) return `${name}: ${move}`;
  }
  const seen = describeComparisons(trace.at(tested)).at(-1) ?? "";
  const next = tested < milestone.to ? describeStep(trace, trace.at(tested + 1)) : "";
  return `${name}: ${next.startsWith(seen) ? next : seen}`;
}

function describeResize({ name, milestone, state, trace }: Facts): string | undefined {
  if (!milestone.blocks) return undefined;
  const [old, fresh] = milestone.blocks.map((id) => state.object(id));
  const copies = trace.countsAt(milestone.to).writes - trace.countsAt(milestone.from).writes;
  const cost = copies > 0 ? `, at a cost of ${count(copies, "write")}` : "";
  return `${name} moves the values from ${count(old.length, "slot")} to ${fresh.length}${cost}`;
}

function listed(state: State, slots: Slot[]): string {
  const shown = slots.slice(0, MOST_LISTED).map(({ value }) => formatValue(state, value, 12));
  return code(`[${[...shown, ...(slots.length > MOST_LISTED ? ["…"] : [])].join(", ")}]`);
}
