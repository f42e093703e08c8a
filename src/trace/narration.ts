import { withoutColours } from "./colours.ts";
import { alertAt } from "./narration-alerts.ts";
import { describeHandOver, withTransfer } from "./narration-calls.ts";
import { describeAllocation } from "./narration-pointers.ts";
import { describeSearchMove, withReason } from "./narration-reasons.ts";
import { describeComparisons, describeTest } from "./narration-tests.ts";
import { code, count, eventsOf, list, say, type EventOf } from "./narration-words.ts";
import { describeWrites } from "./narration-writes.ts";
import type { State, StatementKind } from "./state.ts";
import type { Trace } from "./trace.ts";
import { hasItems, isGrid, isInside, objectOf } from "./values.ts";

/**
 * One sentence about a step, with the run's real values, or else the one `given`. What went wrong in
 * the step is told after either. Code stands between backticks.
 */
export function narrate(trace: Trace, step: number, given?: string): string {
  const state = trace.at(step);
  const sentence = given ?? asSentence((step === 0 ? describeStart : describeStep)(trace, state));
  const alert = alertAt(trace, state);
  return alert ? `${sentence} ${alert}` : sentence;
}

export function asSentence(clause: string): string {
  return `${clause[0].toUpperCase()}${clause.slice(1)}.`;
}

function describeStart(trace: Trace, state: State): string {
  if (trace.input === undefined) return "nothing has run yet";
  const input = state.object(trace.input);
  const values = count(input.length, isGrid(state, input) ? "row" : "value");
  return trace.target
    ? `ready to look for ${say(state, trace.target.value)} among ${values}`
    : `ready to start, with ${values}`;
}

export function describeStep(trace: Trace, state: State): string {
  const searchMove = describeSearchMove(trace, state);
  if (searchMove) return searchMove;
  const [caught] = state.statement === "catch" ? eventsOf(state, "write") : [];
  if (caught) return `\`catch\` takes the error as ${code(caught.label)}`;
  const effects = [...describeActions(trace, state), ...describeWrites(trace, state)];
  const test = eventsOf(state, "test").at(-1);
  const stray = describeStrayRead(state);
  const main = test
    ? describeTest(state, test, effects)
    : withReason(trace, state, list([...describeComparisons(state), ...effects]));
  const body = withTransfer(state, main);
  if (stray) return test ? `${stray}, and ${body}` : [stray, body].filter(Boolean).join("; ");
  return body || QUIET_STATEMENTS[state.statement] || describeQuiet(trace, state);
}

const QUIET_STATEMENTS: Partial<Record<StatementKind, string>> = {
  break: "`break` jumps out",
  continue: "`continue` skips to the loop's next turn",
  catch: "`catch` takes the error",
  loop: "the loop goes on",
  switch: "`switch` picks a case",
};

function describeQuiet(trace: Trace, state: State): string {
  const { step, resumed, line } = state;
  if (step === trace.steps && trace.outcome?.status === "error") return `line ${line} fails`;
  if (resumed) return `the call is over, and line ${line} is done`;
  return describeHandOver(trace, state) ?? `line ${line} runs`;
}

/** Everything that a step does other than assign, test, call and return. */
function describeActions(trace: Trace, state: State): string[] {
  const printed = eventsOf(state, "output");
  const inputs = eventsOf(state, "input");
  const clauses: string[] = [];
  for (const event of state.events) {
    if (event === printed[0])
      clauses.push(describeOutput(printed.map(({ text }) => text).join("")));
    else if (event.kind === "builtin") clauses.push(describeBuiltin(trace, state, event));
    else if (event === inputs[0])
      clauses.push(`the program reads ${list(inputs.map(({ text }) => code(`"${text}"`)))}`);
    else if (event.kind === "delete" && event.label)
      clauses.push(`${code(event.label)} is deleted`);
    else if (event.kind === "alloc" || event.kind === "free") {
      clauses.push(describeAllocation(state, event));
    }
  }
  return clauses;
}

function describeOutput(text: string): string {
  const visible = withoutColours(text).trim();
  return `the program prints ${visible ? code(visible) : "only blank space"}`;
}

function describeBuiltin(trace: Trace, state: State, event: EventOf<"builtin">): string {
  const object = state.object(event.object);
  const method = code(event.name);
  const subject = event.label ? code(event.label) : `the ${object.type}`;
  const written = eventsOf(state, "write").filter(
    ({ label, place }) => label === "" && place.kind !== "variable" && place.object === object.id,
  );
  const earlier = object.life.bornAt < state.step ? trace.at(state.step - 1) : undefined;
  const before = earlier?.object(object.id);
  const isAtEnd = written.every(
    ({ place }) => place.kind === "item" && place.index >= (before?.length ?? 0),
  );
  if (
    /^(push|emplace)(_back)?$/.test(event.name) &&
    written.length > 0 &&
    (isAtEnd || !object.layout)
  ) {
    const added = written.map(({ value }) => say(state, value));
    return `${method} adds ${list(added)} to the end of ${subject}`;
  }
  const takes = event.name === "pop" || event.name === "shift";
  if (takes && before?.length === 0 && written.length === 0)
    return `${method} finds nothing to take, since ${subject} is empty`;
  // A queue's `pop` takes from the front.
  const isFirst =
    /^(shift|pop_front)$/.test(event.name) ||
    (event.name === "pop" && /queue</.test(object.layout?.type ?? ""));
  if (isFirst) return `${method} takes the first value off ${subject}`;
  if (/^pop(_back)?$/.test(event.name)) return `${method} takes the last value off ${subject}`;
  if (event.name === "slice") return `${method} copies from ${subject}`;
  const cost = event.comparisons > 0 ? ` with ${count(event.comparisons, "comparison")}` : "";
  const whole = { kind: "reference", id: object.id } as const;
  const result = say(state, whole);
  const hasChanged =
    written.length > 0 || (object.layout && earlier && say(earlier, whole) !== result);
  if (!hasChanged) return `${method} runs on ${subject}${cost}`;
  return `${method} turns ${subject} into ${result}${cost}`;
}

function describeStrayRead(state: State): string | undefined {
  const changed = eventsOf(state, "builtin").map(({ object }) => object);
  for (const { place, label, value } of eventsOf(state, "read")) {
    if (place.kind !== "item" || value !== undefined || changed.includes(place.object)) continue;
    const array = objectOf(state, { kind: "reference", id: place.object });
    if (!array || !hasItems(array) || isInside(array, place.index)) continue;
    const reason = Number.isInteger(place.index)
      ? `is outside the ${array.type} of ${count(array.length, "value")}`
      : "has an index that is not a whole number";
    return `${code(label)} ${reason}`;
  }
  return undefined;
}
