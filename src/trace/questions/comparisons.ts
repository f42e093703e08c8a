import { statesWith, type ElementTest } from "../insight/scan.ts";
import { describeComparison } from "../narration-tests.ts";
import { code, named, say } from "../narration-words.ts";
import type { Operand, State } from "../state.ts";
import type { Trace } from "../trace.ts";
import { countedTest, effectsOf, turnsOf, type Decision } from "./effects.ts";
import type { Question } from "./question.ts";

/** A question without its lead-in. `outcome` finishes "..., so". */
type Wording = Pick<Question, "prompt" | "choices" | "answer"> & { outcome: string; at?: number };
type Asker = (now: Decision, turns: Decision[], state: State) => Wording | undefined;

export function* comparisonQuestions(trace: Trace, from: number): Generator<Question> {
  for (const state of statesWith(trace, "compare", from)) {
    const test = countedTest(state);
    if (!test || test.elements[0] === test.elements[1]) continue;
    const now = { test, effects: effectsOf(trace, state) };
    const turns = [now, ...turnsOf(trace, state)];
    const { prompt, outcome, at, ...rest } =
      [aboutPivot, aboutSwap, aboutCopy, aboutShift, aboutVariable]
        .map((ask) => ask(now, turns, state))
        .find(Boolean) ?? aboutTest(test);
    const [left, right] = [test.left, test.right].map((one) => named(state, one.label, one.value));
    const { retest } = now.effects;
    const reasons = [test, retest ?? []].flat().map((one) => describeComparison(state, one));
    yield {
      ...rest,
      askAt: state.step - 1,
      revealAt: at ?? retest?.step ?? state.step,
      prompt: `Next it compares ${left} with ${right}. ${prompt}`,
      explanation: `${reasons.join(", and ")}, so ${outcome}.`,
    };
  }
}

function storedAt({ effects }: Decision, identity: number): number | undefined {
  return effects.stores.find((store) => store.identity === identity)?.step;
}

/** The step that completes the exchange of the two that were compared. */
function swappedAt(turn: Decision): number | undefined {
  const [first, second] = turn.test.elements.map((identity) => storedAt(turn, identity));
  return first && second && Math.max(first, second);
}

/** Of an element in the array and one in a variable, the first. */
function inArray({ left, right }: ElementTest): Operand | undefined {
  const indexed = [left, right].filter(({ label }) => label.includes("["));
  return indexed.length === 1 ? indexed[0] : undefined;
}

function movedAt(turn: Decision): number | undefined {
  const element = inArray(turn.test);
  return element && storedAt(turn, element.identity);
}

/** The element trades places with another, as in a partition, and does not just shift along. */
function exchanges({ test, effects: { stores } }: Decision): boolean {
  const identity = inArray(test)?.identity;
  const moved = stores.find((store) => store.identity === identity);
  const held = test.elements.find((one) => one !== identity);
  return stores.some(
    (other) =>
      other !== moved &&
      other.identity !== held &&
      other.value === moved?.previous &&
      other.previous === moved?.value,
  );
}

function either(prompt: string, choices: string[], at: number | undefined, outcomes: string[]) {
  const answer = at === undefined ? 1 : 0;
  return { prompt, choices, answer, outcome: outcomes[answer], at };
}

const aboutPivot: Asker = (now, turns, state) => {
  const element = inArray(now.test);
  // Where a loop scans up to the swap, it is the scan that this test decides.
  if (!element || !turns.some(exchanges) || state.statement === "loop") return undefined;
  if (!turns.some(movedAt)) return undefined;
  const value = say(state, element.value);
  const withItself = now.effects.stores.every(({ identity }) => identity === element.identity);
  const swapped = withItself ? `${value} is swapped, this time with itself` : `${value} is swapped`;
  const prompt = `Will ${value} be swapped, if only with itself?`;
  return either(prompt, ["It is swapped", "It is passed by"], movedAt(now), [
    swapped,
    `${value} is passed by`,
  ]);
};

const aboutSwap: Asker = (now, turns) => {
  if (inArray(now.test) || !turns.some(swappedAt)) return undefined;
  const outcomes = ["they swap", "they stay where they are"];
  return either("Will they swap?", ["They swap", "They stay"], swappedAt(now), outcomes);
};

const aboutCopy: Asker = ({ test, effects: { copy } }, _, state) => {
  const answer = copy ? test.elements.indexOf(copy.identity) : -1;
  if (!copy || answer < 0) return undefined;
  const choices = [test.left, test.right].map(({ label, value }) => named(state, label, value));
  const into = code(copy.into);
  const outcome = `${choices[answer]} goes into ${into}`;
  return { prompt: `Which goes into ${into} next?`, choices, answer, outcome, at: copy.step };
};

const aboutShift: Asker = (now, turns, state) => {
  const element = inArray(now.test);
  if (!element || turns.some(exchanges) || !turns.some(movedAt)) return undefined;
  const value = say(state, element.value);
  const outcomes = [`${value} shifts to make room`, `${value} stays where it is`];
  return either(`Will ${value} shift?`, ["It shifts", "It stays"], movedAt(now), outcomes);
};

const aboutVariable: Asker = ({ effects: { change } }, turns, state) => {
  // What follows a loop that ends is not that loop's doing.
  const isCause = ({ test }: Decision): boolean => state.statement !== "loop" || test.result;
  const names = new Set(turns.filter(isCause).flatMap(({ effects }) => effects.change?.name ?? []));
  if (names.size === 0) return undefined;
  const made = change && isCause(turns[0]) ? change : undefined;
  const choices = [...names].sort().map(code);
  const changed = made && `${code(made.name)} becomes ${made.value}`;
  if (choices.length === 1) {
    const outcomes = [changed ?? "", `${choices[0]} stays as it is`];
    return either(`Will ${choices[0]} change?`, ["It changes", "It stays"], made?.step, outcomes);
  }
  return {
    prompt: "Which variable will change?",
    choices: [...choices, "None of them"],
    answer: made ? choices.indexOf(code(made.name)) : choices.length,
    outcome: changed ?? "none of them changes",
    at: made?.step,
  };
};

function aboutTest({ left, operator, right, result }: ElementTest): Wording {
  return {
    prompt: `Is ${code(`${left.label} ${operator} ${right.label}`)} true?`,
    choices: ["True", "False"],
    answer: result ? 0 : 1,
    outcome: `the test is ${result}`,
  };
}
