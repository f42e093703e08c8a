// A seeded sample. `stepbook verify --mutants` tries them all.
import { expect, test } from "vitest";
import { tryMutants } from "../../../src/features/exercise/build/try-mutants.ts";
import { writtenExercises } from "../../../src/features/exercise/build/exercises.ts";
import { run } from "../../../src/machine/run.ts";
import { seededRandom } from "../../../src/trace/random.ts";

const SAMPLE = 4;

test.each(writtenExercises())("no wrong mutant of $id passes", async (exercise) => {
  const random = seededRandom(1);
  const { tried, problems } = await tryMutants(exercise, run, (all) =>
    all
      .map((mutant) => ({ mutant, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, SAMPLE)
      .map(({ mutant }) => mutant),
  );
  expect(problems.map(({ message }) => message)).toEqual([]);
  expect(tried).toBeGreaterThan(0);
});
