// Answers that no exercise was written for, each with the verdict that its task calls for.
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { exerciseData, importChecks } from "../../../src/features/exercise/build/files.ts";
import { writtenExercises } from "../../../src/features/exercise/build/exercises.ts";
import { passesChecks } from "../../../src/features/exercise/rules/checker.ts";
import { run } from "../../../src/machine/run.ts";

const exercises = writtenExercises();
const answers = globSync(`${import.meta.dirname}/answers/*.yaml`).flatMap((file) =>
  parse(readFileSync(file, "utf8")),
);

for (const { exercise: id, name, passes, source } of answers) {
  test(`${id} ${passes ? "passes" : "fails"}: ${name}`, async () => {
    const exercise = exercises.find((each) => each.id === id);
    const data = exerciseData(exercise);
    // An answer that cannot start would fail for the wrong reason.
    const { outcome } = await run({
      source,
      modules: data.modules,
      trace: false,
      countSteps: true,
    });
    expect(outcome.problems.filter(({ kind }) => kind === "syntax")).toEqual([]);
    expect(await passesChecks(data, await importChecks(exercise), source, run)).toBe(passes);
  });
}
