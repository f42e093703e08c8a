import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../../../course/course.ts";
import { readAnswer } from "./files.ts";
import { loadExercises, type Exercise } from "./exercises.ts";
import { languagesOf } from "../../../course/languages.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { exerciseIdsIn, lessonPage } from "../../../course/lesson-tree.ts";
import { isWithheld, puzzleWithheldFor } from "../../../course/withheld.ts";

export interface Solution {
  id: string;
  ts?: string;
  cpp?: string;
}

/** Those whose solutions an edition's settings let readers see. */
function openExercises({ settings, lessons }: Course): Exercise[] {
  const shown = new Set(lessons.map(lessonPage).flatMap(exerciseIdsIn));
  return loadExercises(lessons).filter(({ id }) => shown.has(id) && !isWithheld(id, settings));
}

export function publishedHintPuzzles(
  course: Course,
): { exercise: Exercise; language: LanguageName }[] {
  return openExercises(course)
    .filter(({ parsons }) => parsons)
    .flatMap((exercise) =>
      languagesOf(exercise, course.settings).map((language) => ({ exercise, language })),
    );
}

export function publishedSolutions(course: Course): Solution[] {
  const { settings } = course;
  return openExercises(course).map((exercise) => {
    const hasCpp = settings.cpp && existsSync(join(exercise.folder, "solution.cpp"));
    return {
      id: exercise.id,
      ts: exercise.languages.includes("typescript")
        ? readAnswer(exercise, "solution.ts")
        : undefined,
      cpp: hasCpp ? readAnswer(exercise, "solution.cpp") : undefined,
    };
  });
}

/**
 * A `<Parsons>` cell holds a solution's lines. Where a course publishes no solutions it is shown only
 * if it is set as homework, or if no lesson asks for the same code to be written.
 */
export function showsPuzzle(cellId: string, { id, buildsOn }: Exercise, course: Course): boolean {
  const { settings, lessons, assignments } = course;
  if (puzzleWithheldFor(id, settings)) return false;
  return (
    settings.solutions ||
    assignments.some(({ parts }) => Object.hasOwn(parts, cellId)) ||
    !lessons
      .map(lessonPage)
      .flatMap(exerciseIdsIn)
      .some((each) => each === id || buildsOn.includes(each))
  );
}
