import { framesOf } from "../insight/lookup.ts";
import { elementTests, perTrace, statesWith, type ElementTest } from "../insight/scan.ts";
import { eventsOf } from "../narration-words.ts";
import type { State, Value } from "../state.ts";
import type { Trace } from "../trace.ts";
import { referenceIn } from "../values.ts";

/** What the program did about a comparison, before it went on to its next turn. */
export interface Effects {
  /** A second test of the same pair, as in an `else if`. */
  retest?: ElementTest & { step: number };
  /** The elements written into the input, and into any other array, with their steps. */
  stores: { identity: number; value: Value; previous: Value; step: number }[];
  copy?: { identity: number; value: Value; into: string; step: number };
  /** The first variable to be given another number. */
  change?: { name: string; value: number; step: number };
}

const MAX_REACH = 16;
const SAMPLED_TESTS = 200;

export function countedTest(state: State): ElementTest | undefined {
  return elementTests(state).findLast(({ counted }) => counted);
}

export function effectsOf(trace: Trace, compared: State): Effects {
  const effects: Effects = { stores: [] };
  const last = Math.min(trace.steps, compared.step + MAX_REACH);
  for (let step = compared.step + 1; step <= last; step++) {
    const state = trace.at(step);
    if (state.statement === "loop" || countedTest(state)) break;
    const [retest] = elementTests(state);
    if (retest) effects.retest = { ...retest, step };
    for (const { place, identity, value, previous, declares } of eventsOf(state, "write")) {
      if (place.kind === "variable" && !declares && !identity && typeof value === "number") {
        effects.change ??= { name: place.name, value, step };
      } else if (place.kind === "item" && identity !== 0) {
        if (place.object === trace.input) effects.stores.push({ identity, value, previous, step });
        else effects.copy ??= { identity, value, into: nameOf(state, place.object), step };
      }
    }
  }
  return effects;
}

function nameOf(state: State, id: number): string {
  const variables = framesOf(state).flatMap((frame) => frame.variables);
  return variables.find(({ value }) => referenceIn(value) === id)?.name ?? "the buffer";
}

export type Decision = { test: ElementTest; effects: Effects };

const samples = perTrace(() => new Map<string, Decision[]>());

/**
 * Other turns of the same line. A question is worded by all that its line can lead to, since
 * wording it by this turn alone would give the answer away.
 */
export function turnsOf(trace: Trace, { file, line }: State): Decision[] {
  const key = `${file}:${line}`;
  const known = samples(trace)?.get(key);
  if (known) return known;
  const turns: Decision[] = [];
  for (const state of statesWith(trace, { file, line })) {
    const test = countedTest(state);
    if (test && turns.push({ test, effects: effectsOf(trace, state) }) >= SAMPLED_TESTS) break;
  }
  samples(trace)?.set(key, turns);
  return turns;
}
