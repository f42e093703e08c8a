import { readFileSync } from "node:fs";
import { splitRegions } from "../../src/course/regions.ts";
import { run } from "../../src/machine/run.ts";
import type { State } from "../../src/trace/state.ts";
import type { Trace } from "../../src/trace/trace.ts";

export function algorithm(name: string): string {
  const path = new URL(`../../src/algorithms/${name}.ts`, import.meta.url);
  return splitRegions(readFileSync(path, "utf8"), name).source;
}

/** The trace of a whole program or, given an input, of a call to its main function. */
export async function traceOf(source: string, input?: unknown[], target?: unknown): Promise<Trace> {
  const searches = target !== undefined;
  const call = input && {
    name: "main",
    args: searches ? [input, target] : [input],
    input: 0,
    target: searches ? 1 : undefined,
    adapt: true,
  };
  return (await run({ source, call })).trace;
}

export function statesOf(trace: Trace): State[] {
  return Array.from({ length: trace.steps + 1 }, (_, step) => trace.at(step));
}
