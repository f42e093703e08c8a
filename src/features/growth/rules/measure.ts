import type { Runner } from "../../../machine/runner.ts";
import type { Problem } from "../../../trace/outcome.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Rule } from "./growth-rules.ts";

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

const HARNESS_FILE = "pushes.ts";
const HARNESS = `import { DynamicArray } from "stepbook/algorithms/dynamic-array";

export function pushAll(grow, pushes) {
  if (typeof grow !== "function") throw new Error("Write a function called \`grow\`.");
  class Measured extends DynamicArray {
    nextCapacity() {
      const next = grow(this.capacity);
      if (Number.isInteger(next) && next > this.capacity && next <= 100000) return next;
      const shown = typeof next === "string" ? JSON.stringify(next) : String(next);
      throw new Error(\`\\\`grow(\${this.capacity})\\\` returned \${shown}. The new capacity must be \` +
        \`a whole number greater than \${this.capacity}, and here at most 100,000.\`);
    }
  }
  const array = new Measured(1);
  for (let value = 0; value < pushes; value++) array.push(value);
  array.dispose();
}`;

/** Counts the stores that the trace shows between each new block and the freeing of the old one. */
function resizesIn(trace: Trace): Resize[] {
  const blocks = trace.blocks.filter(({ life }) =>
    trace.at(life.bornAt).file.endsWith("dynamic-array.ts"),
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
  // The rule comes first, so that a mistake in it is reported on its own line.
  const { trace, outcome } = await run({
    source: `${rule.source}
import { pushAll as pushAllWithRule } from "./pushes";
pushAllWithRule(typeof grow === "undefined" ? undefined : grow, ${pushes});`,
    modules: { [HARNESS_FILE]: HARNESS },
  });
  if (outcome.status === "finished" && !outcome.exited) {
    return { label: rule.label, pushes, resizes: resizesIn(trace) };
  }
  const problem: Problem | undefined = outcome.problems.find(({ kind }) => kind !== "leak");
  if (!problem) return { message: "The rule stopped the program before the last push." };
  const inRule = problem.file === "main.ts" && problem.line <= rule.source.split("\n").length;
  return { message: problem.message, line: inRule ? problem.line : undefined };
}
