import { expect, test } from "vitest";
import { simpleProgram } from "../../src/course/simple.ts";
import { readProgram } from "../../src/course/program.ts";
import { narrate } from "../../src/trace/narration.ts";
import { statesOf, traceOf } from "../trace/traces.ts";

const lesson = { id: "sorting/test", folder: "." };
const program = (name: string) => readProgram(lesson, `algorithms/${name}.ts`);

async function story(...run: Parameters<typeof traceOf>): Promise<string[]> {
  const trace = await traceOf(...run);
  return statesOf(trace).map(({ step }) => narrate(trace, step));
}

test.each<[string, number[], number?]>([
  ["merge-sort", [3, 1, 3, 2, 3]],
  ["lower-bound", [2, 4, 4, 4, 6], 4],
  ["upper-bound", [2, 4, 4, 4, 6], 4],
])("simple %s has no extras, and takes the same steps", async (name, input, target) => {
  const { source, excerpt } = simpleProgram(lesson, program(name));
  expect(source).toContain("a: number[],");
  expect(source).not.toMatch(/import|[<?]T|\?|less(?! than)/);
  expect(excerpt).toBe(source.trimEnd());
  const whole = await story(program(name).source, input, target);
  expect(await story(source, input, target)).toEqual(whole);
});

test("a file with no simple form is an authoring error", () => {
  for (const name of ["bubble-sort", "dynamic-array"]) {
    expect(() => simpleProgram(lesson, program(name))).toThrow(`${name}.ts has no simple form.`);
  }
});
