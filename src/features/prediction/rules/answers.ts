/** What a reader said at the start of a try, before seeing any reply. */
export interface Answer {
  /** The text of the choice, or of each where a question takes several. */
  choices: string[];
  /** As it was judged then, whatever the author has changed since. */
  isRight: boolean;
  /** Milliseconds since 1970, or 0 in a record of version 1. */
  at: number;
}

export interface Prediction {
  /** Never replaced, but by an earlier one from another device. */
  first: Answer;
  /** One for each later try, oldest first. */
  later: Answer[];
  /** The text of each choice made in the present try, in order. */
  tried: string[];
}

const MOST_LATER = 40;

export const answersOf = ({ first, later }: Prediction): Answer[] => [first, ...later];

export const latestAnswer = ({ first, later }: Prediction): Answer => later.at(-1) ?? first;

/** Begins a try with an answer. */
export function withAnswer(
  record: Prediction | undefined,
  choices: string[],
  isRight: boolean,
  now = Date.now(),
): Prediction {
  if (!record) return { first: { choices, isRight, at: now }, later: [], tried: choices };
  // The order holds even if an earlier answer came from a computer with a fast clock.
  const answer = { choices, isRight, at: Math.max(now, latestAnswer(record).at + 1) };
  return { ...record, later: [...record.later, answer].slice(-MOST_LATER), tried: choices };
}

/** Clears the marks from the choices, and keeps every answer. */
export const askedAgain = (record: Prediction): Prediction => ({ ...record, tried: [] });

/** Two devices' answers as one history, in which the earliest is the first. */
export function combine(newer: Prediction, older: Prediction): Prediction {
  const all = [...answersOf(older), ...answersOf(newer)];
  const distinct = new Map(all.map((one) => [JSON.stringify([one.at, one.choices]), one]));
  const [first, ...later] = [...distinct.values()].sort((a, b) => a.at - b.at);
  return { first, later: later.slice(-MOST_LATER), tried: newer.tried };
}
