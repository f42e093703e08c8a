import { describe, expect, test } from "vitest";
import { claimsOf } from "../../../src/features/exercise/build/claims.ts";
import { writtenExercises } from "../../../src/features/exercise/build/exercises.ts";
import { run } from "../../../src/machine/run.ts";

const exercises = writtenExercises();

for (const exercise of exercises) {
  describe.each(exercise.languages)(`${exercise.id} in %s`, (language) => {
    for (const { name, prove } of claimsOf(exercise, exercises, run, language)) {
      test(name, () => expect(prove()).resolves.toBeUndefined());
    }
  });
}
