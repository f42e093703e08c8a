/** Sentences that an author has attached to lines with `// #say`, filled with a run's values. */
import { evaluate } from "./expression.ts";
import { eventsOf, say } from "./narration-words.ts";
import type { State } from "./state.ts";

/** `always` is for a step that tests nothing, and the others for the two verdicts of a condition. */
export type LineSentences = Partial<Record<"always" | "true" | "false", string>>;

/** By line of the main file. */
export type Sentences = Record<number, LineSentences>;

const BLANK = /\{([^{}]+)\}/g;

/** The sentence for a step of the main file, with its blanks still in it. */
export function templateFor(state: State, sentences: Sentences): string | undefined {
  const line = sentences[state.line];
  if (!line || state.step === 0) return undefined;
  const verdict = eventsOf(state, "test").at(-1);
  if (verdict) return line[`${verdict.result}`];
  return state.resumed ? undefined : line.always;
}

/** The blanks that have no value at this step. */
export function unfilled(state: State, template: string): string[] {
  const blanks = [...template.matchAll(BLANK)].map(([, expression]) => expression);
  return blanks.filter((expression) => !evaluate(state, expression));
}

export function authoredSentence(state: State, sentences: Sentences): string | undefined {
  const template = templateFor(state, sentences);
  if (template === undefined || unfilled(state, template).length > 0) return undefined;
  return template.replace(BLANK, (_, blank: string) => say(state, evaluate(state, blank)?.value));
}
