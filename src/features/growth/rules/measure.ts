import type { Runner } from "../../../machine/runner.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Rule } from "./growth-rules.ts";
import { pushesRequest, refusalIn } from "./pushes.ts";

/** A block that the array allocated. The first is there before push 1. */
export interface Resize {
  push: number;
  copies: number;
  capacity: number;
}

export interface Growth {
  label: string;
  pushes: number;
  resizes: Resize[];
}

/** Counts the stores that the trace shows between each new block and the freeing of the old one. */
function resizesIn(trace: Trace): Resize[] {
  const blocks = trace.blocks.filter(({ life }) =>
    trace.at(life.bornAt).file.includes("dynamic-array."),
  );
  return blocks.map(({ length, life }, index) => {
    const loop = trace.at(life.bornAt).stack.find((frame) => frame.name === "pushAll");
    const value = loop?.variables.find((variable) => variable.name === "value")?.value;
    const end = blocks[index - 1]?.life.freedAt ?? life.bornAt;
    return {
      push: typeof value === "number" ? value + 1 : 0,
      copies: trace.countsAt(end).writes - trace.countsAt(life.bornAt).writes,
      capacity: length,
    };
  });
}

/** Pushes onto the course's own `DynamicArray`, grown by `rule`, and reads the cost from the trace. */
export async function measure(
  rule: Rule,
  pushes: number,
  run: Runner,
): Promise<Growth | { message: string; line?: number }> {
  const request = pushesRequest(rule, pushes);
  const { trace, outcome } = await run(request);
  const refusal = refusalIn(outcome);
  if (refusal) return { message: refusal };
  if (outcome.status === "finished" && !outcome.exited) {
    return { label: rule.label, pushes, resizes: resizesIn(trace) };
  }
  const problem = outcome.problems.find(({ kind }) => kind !== "leak");
  if (!problem) return { message: "The rule stopped the program before the last push." };
  const inRule = problem.file === request.file && problem.line <= rule.source.split("\n").length;
  return { message: problem.message, line: inRule ? problem.line : undefined };
}
