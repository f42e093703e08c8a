/** The program that pushes onto the book's `DynamicArray`, and asks a rule how to grow it. */
import { DYNAMIC_ARRAY } from "../../../machine/cpp/dynamic-array-source.ts";
import type { RunRequest } from "../../../machine/request.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import type { Rule } from "./growth-rules.ts";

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

const CPP_HARNESS_FILE = "pushes.h";
/** Returns a capacity and what `grow` made of it, if that will not do. */
const CPP_HARNESS = `#include <vector>
#include "algorithms/dynamic-array.cpp"

std::vector<double> pushAll(int pushes) {
  DynamicArray<int> array(1);
  for (int value = 0; value < pushes; value++) {
    if (array.size == array.capacity) {
      int capacity = array.capacity;
      double next = grow(capacity);
      bool fits = next > array.capacity && next <= 100000 && next == int(next);
      if (!fits) return {double(array.capacity), next};
      array.resize(int(next));
    }
    array.push(value);
  }
  return {};
}`;

/** The rule comes first, so that a mistake in it is reported on its own line. */
export function pushesRequest(
  { source, language }: Omit<Rule, "label">,
  pushes: number,
): RunRequest {
  if (language === "cpp") {
    return {
      file: "grow.cpp",
      source: `${source}\n#include "${CPP_HARNESS_FILE}"\n`,
      modules: { [CPP_HARNESS_FILE]: CPP_HARNESS, ...DYNAMIC_ARRAY },
      call: { name: "pushAll", args: [pushes] },
    };
  }
  return {
    file: "main.ts",
    source: `${source}
import { pushAll as pushAllWithRule } from "./pushes";
pushAllWithRule(typeof grow === "undefined" ? undefined : grow, ${pushes});`,
    modules: { [HARNESS_FILE]: HARNESS },
  };
}

/** What the C++ harness had against the rule. The TypeScript one throws its own sentences. */
export function refusalIn({ call, problems: [problem] }: Outcome): string | undefined {
  if (problem?.kind === "syntax" && problem.file !== "grow.cpp" && problem.file !== "main.ts") {
    return "Write a function `int grow(int capacity)`, and check that its braces match.";
  }
  const [capacity, next] = (call?.returned ?? []) as number[];
  if (capacity === undefined) return undefined;
  return `\`grow(${capacity})\` returned ${next}. The new capacity must be a whole number greater than ${capacity}, and here at most 100,000.`;
}
