import { expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";
import { narrate } from "../../src/trace/narration.ts";

test.each([
  [
    "function f() {\n  const b = alloc(2);\n}\nf();\nlet n;",
    "Nothing leads to the block from line 3 now",
  ],
  ["let b = alloc(2);\nb = alloc(3);\nfree(b);", "Nothing leads to the block from line 2 now"],
  ["const b = alloc(2);\nlet n;", "The block from line 2 was never freed"],
])("the step of a leak says so, and no other does (%#)", async (code, words) => {
  const { trace, outcome } = await run({
    source: `import { alloc, free } from "stepbook";\n${code}`,
  });
  const steps = [...Array(trace.steps + 1).keys()];
  const telling = steps.filter((step) => narrate(trace, step).includes("leak"));
  expect(telling).toEqual([outcome.problems[0].step ?? trace.steps]);
  expect(narrate(trace, telling[0])).toContain(words);
});
