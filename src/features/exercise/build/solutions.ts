import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../../../course/course.ts";
import { readAnswer } from "./files.ts";
import { loadExercises } from "./exercises.ts";
import { exerciseIdsIn, lessonPage } from "../../../course/lesson-tree.ts";
import { isWithheld } from "../../../course/withheld.ts";

export interface Solution {
  id: string;
  ts?: string;
  cpp?: string;
}

/** The solutions that an edition's settings let readers see. */
export function publishedSolutions({ settings, lessons }: Course): Solution[] {
  const shown = new Set(lessons.map(lessonPage).flatMap(exerciseIdsIn));
  return loadExercises(lessons)
    .filter(({ id }) => shown.has(id) && !isWithheld(id, settings))
    .map((exercise) => {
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
