// A seeded sample. `stepbook verify --mutants` tries them all.
import { expect, test } from "vitest";
import { tryMutants } from "../../../src/features/exercise/build/try-mutants.ts";
import { writtenExercises } from "../../../src/features/exercise/build/exercises.ts";
import { run } from "../../../src/machine/run.ts";
import { seededRandom } from "../../../src/trace/random.ts";

/** Each in C++ costs a compile. */
const SAMPLE = { typescript: 4, cpp: 2 };

const solutions = writtenExercises().flatMap((exercise) =>
  exercise.languages.map((language) => ({ exercise, language })),
);

test.each(solutions)(
  "no wrong mutant of $exercise.id passes in $language",
  async ({ exercise, language }) => {
    const random = seededRandom(1);
    const { tried, problems } = await tryMutants(exercise, run, language, (all) =>
      all
        .map((mutant) => ({ mutant, rank: random() }))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, SAMPLE[language])
        .map(({ mutant }) => mutant),
    );
    expect(problems.map(({ message }) => message)).toEqual([]);
    expect(tried).toBeGreaterThan(0);
  },
);
