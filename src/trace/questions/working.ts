import { framesOf } from "../insight/lookup.ts";
import { code, list, named } from "../narration-words.ts";
import type { State, Variable } from "../state.ts";
import type { Trace } from "../trace.ts";

/** The variable that most lately, and after `since`, became this index of an array. */
export function chooserOf(
  state: State,
  array: number,
  index: number,
  since: number,
): Variable | undefined {
  return framesOf(state)
    .flatMap(({ variables }) => variables)
    .filter(({ value, changedAt }) => value === index && changedAt > since)
    .filter(({ indexes }) => indexes.some((one) => one.array === array))
    .sort((a, b) => b.changedAt - a.changedAt)[0];
}

/** How a variable got its value: the program's own expression, and the numbers that went into it. */
export function workingOf(trace: Trace, { name, value, changedAt }: Variable): string {
  const state = trace.at(changedAt);
  const source = trace.files.find((file) => file.name === state.file)?.source ?? "";
  const line = source.split("\n")[state.line - 1] ?? "";
  const [, assigned, expression] = /^\s*(?:const|let|var)?\s*(\w+)\s*=\s*([^;]+);/.exec(line) ?? [];
  if (assigned !== name || expression === String(value))
    return `${code(name)} is now ${String(value)}.`;
  const words = new Set(expression.match(/\w+/g));
  const inputs = framesOf(trace.at(changedAt - 1))[0]
    .variables.filter((one) => words.has(one.name) && typeof one.value === "number")
    .map((one) => named(state, one.name, Math.round(Number(one.value) * 1000) / 1000));
  const given = inputs.length > 0 ? `With ${list(inputs)}, ` : "";
  return `${given}${code(expression)} gives ${code(name)} = ${String(value)}.`;
}
