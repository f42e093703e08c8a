import { describe, expect, test } from "vitest";
import { claimsOf } from "../../src/course/exercise-claims.ts";
import { writtenExercises } from "../../src/course/exercises.ts";
import { run } from "../../src/machine/run.ts";

const exercises = writtenExercises();

for (const exercise of exercises) {
  describe(exercise.id, () => {
    for (const { name, prove } of claimsOf(exercise, exercises, run)) {
      test(name, () => expect(prove()).resolves.toBeUndefined());
    }
  });
}
