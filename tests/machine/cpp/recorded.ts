import { expect } from "vitest";
import type { RunRequest } from "../../../src/machine/request.ts";
import { formatValue } from "../../../src/trace/format.ts";
import { narrate } from "../../../src/trace/narration.ts";
import type { State } from "../../../src/trace/state.ts";
import type { Trace } from "../../../src/trace/trace.ts";
import { runCpp } from "./run-cpp.ts";

/** One line, so that a program's own first line is line 2. */
export const including = (source: string): string =>
  `#include "standard.h"\n${source.replace(/^\n/, "")}`;

const STANDARD = "#include <bits/stdc++.h>\nusing namespace std;\n";

export async function record(source: string, request: Partial<RunRequest> = {}) {
  const modules = { "standard.h": STANDARD, ...request.modules };
  const run = await runCpp(including(source), { ...request, modules });
  expect(run.outcome.problems.filter(({ kind }) => kind === "syntax")).toEqual([]);
  return run;
}

export const statesOf = (trace: Trace): State[] =>
  Array.from({ length: trace.steps }, (_, step) => trace.at(step + 1));

/** Each step as its line and its sentence. */
export const story = (trace: Trace): string[] =>
  statesOf(trace).map(({ line, step }) => `${line} ${narrate(trace, step).replaceAll("`", "")}`);

export const variablesOf = (state: State) =>
  (state.returning ?? state.frameAt(state.depth)).variables;

export const shown = (state: State): Record<string, string> =>
  Object.fromEntries(
    variablesOf(state).map(({ name, value, type }) => [name, formatValue(state, value, 500, type)]),
  );
