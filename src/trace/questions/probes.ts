import { inputSlots } from "../insight/lookup.ts";
import { elementTests, isEquality, PASS_STEPS, perTrace, statesWith } from "../insight/scan.ts";
import { count, say } from "../narration-words.ts";
import type { State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { indexChoices, type Question } from "./question.ts";
import { chooserOf, workingOf } from "./working.ts";

/** A search's look at one element, however many tests it makes of it. */
export interface Probe {
  index: number;
  state: State;
}

const STOPS = "None: it stops";

export const probesOf = perTrace((trace): Probe[] => {
  const probes: Probe[] = [];
  for (const state of statesWith(trace, "compare", 0, PASS_STEPS)) {
    const tests = elementTests(state);
    const tested = new Set(tests.flatMap(({ elements }) => elements));
    // A step that tests two elements is checking the ends of its range.
    if (!tested.delete(trace.target?.identity ?? 0) || tested.size !== 1) continue;
    const index = inputSlots(trace, state).findIndex(({ identity }) => tested.has(identity));
    const isNew = tests.some(({ counted }) => counted) || index !== probes.at(-1)?.index;
    if (index >= 0 && isNew) probes.push({ index, state });
  }
  return probes;
});

export function* probeQuestions(trace: Trace, from: number): Generator<Question> {
  const { input, target, steps } = trace;
  if (input === undefined || !target) return;
  const { length } = trace.at(0).object(input);
  const ask = (index: number, step: number, isFirst: boolean) => ({
    prompt: `The target is ${say(trace.at(0), target.value)}. Which index will the search look at ${isFirst ? "first" : "next"}?`,
    choices: [...indexChoices(length, index, step), STOPS],
  });
  const probes = probesOf(trace) ?? [];
  for (const [turn, { index, state }] of probes.entries()) {
    if (state.step <= from) continue;
    const since = probes[turn - 1]?.state.step ?? 0;
    const chooser = chooserOf(state, input, index, since);
    const asked = ask(index, state.step, turn === 0);
    const { value } = inputSlots(trace, state)[index];
    const looks = `It looks at index ${index}, and finds ${say(state, value)}.`;
    yield {
      ...asked,
      askAt: (chooser?.changedAt ?? state.step) - 1,
      revealAt: state.step,
      answer: asked.choices.indexOf(`${index}`),
      explanation: chooser ? `${workingOf(trace, chooser)} ${looks}` : looks,
    };
  }
  const last = probes.at(-1);
  const end = trace.at(steps);
  if (!last || !end.result || steps > PASS_STEPS || last.state.step === steps) return;
  const asked = ask(last.index, steps, false);
  const isFound =
    inputSlots(trace, end)[last.index]?.value === target.value &&
    elementTests(last.state).some(({ operator }) => isEquality(operator));
  const reason = isFound ? "It has found the target" : "It looks no further";
  yield {
    ...asked,
    askAt: Math.max(last.state.step, steps - 2),
    revealAt: steps,
    answer: asked.choices.indexOf(STOPS),
    explanation: `${reason}, and returns ${say(end, end.result.value)} after ${count(probes.length, "look")}.`,
  };
}
