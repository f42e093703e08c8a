import { globSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import {
  exerciseData,
  importChecks,
  readAnswer,
  readAnswers,
} from "../../src/course/exercise-files.ts";
import { loadExercises } from "../../src/course/exercises.ts";
import { CONTENT } from "../../src/course/paths.ts";
import { checkAnswer, recognise, type Verdict } from "../../src/exercises/checker.ts";
import { bringIn } from "../../src/exercises/earlier-answers.ts";
import { run } from "../../src/machine/run.ts";

// Every folder, whether or not this edition lists its lesson.
const lessons = globSync("*/*/exercises", { cwd: CONTENT }).map((path) => ({
  id: dirname(path).replace(sep, "/"),
  folder: join(CONTENT, dirname(path)),
}));
const exercises = loadExercises(lessons);

describe.each(exercises.map((exercise) => [exercise.id, exercise] as const))(
  "%s",
  (_id, exercise) => {
    const starter = readAnswer(exercise, "starter.ts");
    const rightAnswers = [
      ["solution", readAnswer(exercise, "solution.ts")],
      ...readAnswers(exercise, "answers"),
    ];

    async function verdictOn(source: string): Promise<Verdict> {
      return checkAnswer(exerciseData(exercise), await importChecks(exercise), source, run);
    }

    test("the starter fails, and not for its syntax", async () => {
      const { passed, failure } = await verdictOn(starter);
      expect(passed).toBe(false);
      expect(failure?.problem?.kind).not.toBe("syntax");
      // A mistake that the student has not yet made would only puzzle them.
      const isOwnMistake = readAnswers(exercise, "mistakes").get(failure?.mistake?.name ?? "");
      expect(isOwnMistake ?? starter, `taken for ${failure?.mistake?.name}`).toBe(starter);
    });

    test.each(rightAnswers)("%s passes, and is taken for no mistake", async (_name, source) => {
      const { passed, failure } = await verdictOn(source);
      expect(failure && { ...failure, case: failure.case?.given }).toBeUndefined();
      expect(passed).toBe(true);
      const { mistakes = {} } = await importChecks(exercise);
      const answer = { exercise: exerciseData(exercise), source, runner: run };
      expect(await recognise(answer, mistakes, { check: "", message: "" })).toBeUndefined();
    });

    test.each([...readAnswers(exercise, "mistakes")])(
      "%s gets its own reply",
      async (name, source) => {
        const { passed, failure } = await verdictOn(source);
        expect(passed).toBe(false);
        expect(failure?.mistake, failure?.message).toEqual({
          name,
          message: exercise.mistakes[name],
        });
      },
    );

    test.each(exercise.buildsOn)("has a place for the answer to %s", (id) => {
      const earlier = exercises.find((each) => each.id === id);
      expect(earlier, `there is no exercise "${id}"`).toBeDefined();
      expect(bringIn(starter, readAnswer(earlier!, "solution.ts")).names).not.toEqual([]);
    });
  },
);
