import { evaluate } from "../../../trace/expression.ts";
import { findMoment, parseMoment, STEPS_SEARCHED } from "../../../trace/moments.ts";
import type { Trace } from "../../../trace/trace.ts";

/** What a phrase of the lesson asks of a stepper. */
export interface Cue {
  at?: string;
  show?: string;
}

/** A variable is outlined wherever it is drawn, and an element wherever it travels. */
export interface Outlined {
  variables: string[];
  identities: number[];
}

export type Followed = { step: number; outlined: Outlined } | { missing: string };

const isVariable = (expression: string): boolean => /^[A-Za-z_$][\w$]*$/.test(expression);

function firstStepWith(trace: Trace, expression: string, from: number): number | undefined {
  for (let step = from; step <= Math.min(trace.steps, from + STEPS_SEARCHED); step++) {
    if (evaluate(trace.at(step), expression)) return step;
  }
  return undefined;
}

/** Where a cue leads in a finished run, for a reader who is at step `here`. */
export function followCue(trace: Trace, { at, show }: Cue, here = 0): Followed {
  const moment = at === undefined ? undefined : parseMoment(at);
  const found = moment && findMoment(trace, moment);
  if (at !== undefined && found === undefined) return { missing: at };

  const outlined: Outlined = { variables: [], identities: [] };
  const births: number[] = [];
  const expressions = show?.split(",").map((text) => text.trim()) ?? [];
  for (const expression of expressions) {
    const step = firstStepWith(trace, expression, found ?? 0);
    if (step === undefined) return { missing: expression };
    births.push(step);
    const identity = evaluate(trace.at(step), expression)?.identity;
    if (isVariable(expression)) outlined.variables.push(expression);
    else if (identity) outlined.identities.push(identity);
    else return { missing: expression };
  }
  // With no event to go to, the reader stays put if there is anything there to outline.
  const isInView = expressions.some((expression) => evaluate(trace.at(here), expression));
  return { step: found ?? (isInView ? here : Math.max(...births)), outlined };
}
