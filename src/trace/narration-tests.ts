import { code, eventsOf, list, named, say, type EventOf } from "./narration-words.ts";
import type { Comparator, State, TestKind } from "./state.ts";
import { isInline, objectOf, pointerIn, referenceIn } from "./values.ts";

type Verdicts = [whenTrue: string, whenFalse: string];

const EQUAL: Verdicts = ["equals", "does not equal"];
const UNEQUAL: Verdicts = ["does not equal", "equals"];

const RELATIONS: Record<Comparator, Verdicts> = {
  "<": ["is less than", "is not less than"],
  ">": ["is greater than", "is not greater than"],
  "<=": ["is at most", "is greater than"],
  ">=": ["is at least", "is less than"],
  "===": EQUAL,
  "==": EQUAL,
  "!==": UNEQUAL,
  "!=": UNEQUAL,
};

const WORD_RELATIONS: Partial<Record<Comparator, Verdicts>> = {
  "<": ["comes before", "does not come before"],
  ">": ["comes after", "does not come after"],
  "<=": ["does not come after", "comes after"],
  ">=": ["does not come before", "comes before"],
};

const CONSEQUENCES: Record<TestKind, Verdicts> = {
  if: ["this branch runs", "this branch is skipped"],
  loop: ["the loop goes on", "the loop ends"],
  each: ["the loop goes on", "the loop ends"],
};

export function describeComparisons(state: State): string[] {
  return eventsOf(state, "compare")
    .slice(-3)
    .map((event) => describeComparison(state, event));
}

export function describeComparison(state: State, event: EventOf<"compare">): string {
  const { left, right } = event;
  if ([left, right].every(({ value }) => objectOf(state, value) ?? pointerIn(value))) {
    return `${code(left.label)} ${relation(event)} ${code(right.label)}`;
  }
  const isLink = left.value === null || pointerIn(left.value) || objectOf(state, left.value);
  if (isLink && right.value === null && right.label === state.words.null) {
    return `${code(left.label)} is ${left.value === null ? "" : "not "}${say(state, null)}`;
  }
  const subject = named(state, left.label, left.value);
  return `${subject} ${relation(event)} ${named(state, right.label, right.value)}`;
}

/** A condition and what follows from it. `effects` are the step's other clauses. */
export function describeTest(state: State, test: EventOf<"test">, effects: string[]): string {
  const consequence = CONSEQUENCES[test.test][test.result ? 0 : 1];
  if (test.test === "each") {
    return test.result
      ? `the loop takes its next turn${effects.length > 0 ? `: ${list(effects)}` : ""}`
      : `nothing is left to visit, so ${consequence}`;
  }
  const counter = describeCounter(state);
  if (counter && effects.length === 1) return `${counter}, so ${consequence}`;
  const verdict = describeVerdict(state, test);
  return `${effects.length > 0 ? `${list(effects)}; ` : ""}${verdict}, so ${consequence}`;
}

/** Of a condition joined by `&&` or by `||`, only the part that decided it or that matters. */
function describeVerdict(state: State, test: EventOf<"test">): string {
  const comparisons = eventsOf(state, "compare");
  const last = comparisons.at(-1);
  if (!last) return describeCondition(test);
  const joins = new Set(test.text.match(/&&|\|\|/g));
  const parts = test.text.split(/&&|\|\|/).map((part) => part.trim());
  if (joins.size !== 1 || /!\s*\(/.test(test.text)) return list(describeComparisons(state));

  const isDecidedByOne = test.result === joins.has("||");
  if (isDecidedByOne) {
    if (last.result === test.result) return describeComparison(state, last);
    // What decided it was no comparison, as in `i < n && !found`.
    const isLastPart = parts.length === comparisons.length + 1;
    return describeCondition(isLastPart ? { ...test, text: parts[parts.length - 1] } : test);
  }
  if (test.test === "if" || !test.result) return list(describeComparisons(state));
  const ofElements = comparisons.filter(({ left, right }) => left.identity || right.identity);
  if (ofElements.length > 0) return list(ofElements.map((one) => describeComparison(state, one)));
  const areBounds = comparisons.every(
    ({ operator, left }) => operator in WORD_RELATIONS && /^[a-z]\w*$/i.test(left.label),
  );
  if (!areBounds || comparisons.length < 2) return list(describeComparisons(state));
  const markers = new Set(comparisons.map(({ left }) => named(state, left.label, left.value)));
  return `${list([...markers])} ${markers.size > 1 ? "are" : "is"} still in range`;
}

function describeCondition({ text, result }: EventOf<"test">): string {
  if (text === "" || text === "true") return "the condition is always true";
  const negated = /^!([\w.]+)$/.exec(text);
  return negated ? `${code(negated[1])} is ${!result}` : `${code(text)} is ${result}`;
}

/** The header of a counting loop, which changes a variable and tests that same variable. */
function describeCounter(state: State): string | undefined {
  const [write] = eventsOf(state, "write");
  const [comparison, another] = eventsOf(state, "compare");
  if (!write || !comparison || another || pointerIn(write.value)) return undefined;
  const { left, right } = comparison;
  if (write.label !== left.label || write.value !== left.value) return undefined;
  const change = `${write.declares ? "starts at" : "is now"} ${say(state, write.value)}`;
  const bound = named(state, right.label, right.value);
  return `${code(write.label)} ${change}, which ${relation(comparison)} ${bound}`;
}

function relation({ operator, left, right, result }: EventOf<"compare">): string {
  const values = [left.value, right.value];
  const isOrdering = operator in WORD_RELATIONS;
  if (isOrdering && values.some((value) => value === undefined || Number.isNaN(value))) {
    return "cannot be ordered against";
  }
  const same = result === operator.startsWith("=");
  if (!isOrdering && values.every(pointerIn)) {
    return same ? "points to the same place as" : "points to a different place from";
  }
  if (
    !isOrdering &&
    values.every((value) => referenceIn(value) !== undefined && !isInline(value))
  ) {
    return same ? "is the same object as" : "is a different object from";
  }
  const areWords = values.every((value) => typeof value === "string");
  return ((areWords && WORD_RELATIONS[operator]) || RELATIONS[operator])[result ? 0 : 1];
}
