import type { Markable } from "../marking/mark.ts";
import { exerciseData } from "./exercise-files.ts";
import { loadCourse, type Course } from "./course.ts";
import { loadExercises, type Exercise } from "./exercises.ts";
import { lessonTasks } from "./tasks.ts";

/** The exercises that students are shown, in the book's order. */
export function shownExercises({ lessons }: Course = loadCourse()): Exercise[] {
  const shown = new Set(lessons.flatMap(lessonTasks).map(({ id }) => id));
  return loadExercises(lessons).filter(({ id }) => shown.has(id));
}

/** All that marking needs of an exercise but its checks. None of it gives the answer away. */
export function markingData(exercise: Exercise): Omit<Markable, "checks"> {
  const { id, title, lesson, optional } = exercise;
  return { id, title, lesson, optional, data: exerciseData(exercise) };
}
