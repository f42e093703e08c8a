import type { Markable } from "../marking/mark.ts";
import { exerciseData } from "./exercise-files.ts";
import { loadCourse, type Course } from "./course.ts";
import { loadExercises, shownIn, type Exercise } from "./exercises.ts";

/** The exercises that students are shown, in the book's order. */
export function shownExercises({ lessons }: Course = loadCourse()): Exercise[] {
  // Loading them all refuses two of one id.
  loadExercises(lessons);
  return lessons.flatMap(shownIn);
}

/** All that marking needs of an exercise but its checks. None of it gives the answer away. */
export function markingData(exercise: Exercise): Omit<Markable, "checks"> {
  const { id, title, lesson, optional } = exercise;
  return { id, title, lesson, optional, data: exerciseData(exercise) };
}
