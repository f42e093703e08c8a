import type { Markable } from "../rules/mark.ts";
import { exerciseData, loadExercises, shownIn, type Exercise } from "../../exercise/build/index.ts";
import { loadCourse, type Course } from "../../../course/course.ts";

/** The exercises that students are shown, in the book's order. */
export function shownExercises({ lessons }: Course = loadCourse()): Exercise[] {
  // Loading them all refuses two of one id.
  loadExercises(lessons);
  return lessons.flatMap(shownIn);
}

/** All that marking needs of an exercise but its checks. None of it gives the answer away. */
export function markingData(exercise: Exercise, { chapters }: Course): Omit<Markable, "checks"> {
  const { id, title, lesson, optional } = exercise;
  const chapter = chapters.find(({ lessons }) => lessons.some((each) => each.id === lesson))?.id;
  return { id, title, lesson, chapter, optional, data: exerciseData(exercise) };
}
