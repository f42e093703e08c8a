import type { Markable } from "../rules/mark.ts";
import { exerciseData, loadExercises, shownIn, type Shown } from "../../exercise/build/index.ts";
import { loadCourse, type Course } from "../../../course/course.ts";

/** The exercises that students are shown, in the book's order. */
export function shownExercises({ lessons, settings }: Course = loadCourse()): Shown[] {
  // Loading them all refuses two of one id.
  loadExercises(lessons);
  return lessons.flatMap((lesson) => shownIn(lesson, settings));
}

/** All that marking needs of an exercise but its checks. None of it gives the answer away. */
export function markingData(exercise: Shown, { chapters }: Course): Omit<Markable, "checks"> {
  const { id, title, lesson, optional, only, languages } = exercise;
  const chapter = chapters.find(({ lessons }) => lessons.some((each) => each.id === lesson))?.id;
  const versions = languages.map((language) => exerciseData(exercise, language));
  return { id, title, lesson, chapter, optional, only, versions };
}
