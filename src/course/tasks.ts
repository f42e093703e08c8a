import type { Task } from "../storage/progress.ts";
import { shownIn } from "./exercises.ts";
import type { Lesson } from "./lesson.ts";
import { lessonPractice } from "./practice.ts";

export interface LessonTask extends Task {
  title: string;
  /** Under the base path, with the anchor of its cell. */
  path: string;
  /** Listed, but not counted. */
  optional: boolean;
}

/** All in a lesson that counts towards progress. The progress page and the done marks use this. */
export function lessonTasks(lesson: Lesson): LessonTask[] {
  const exercises = shownIn(lesson).map(({ id, title, optional }): LessonTask => ({
    kind: "exercise",
    id,
    title,
    path: `/${lesson.id}/#exercise-${id}`,
    optional,
  }));
  const practice = lessonPractice(lesson).map(({ id, title, anchor, optional }): LessonTask => ({
    kind: "practice",
    id,
    title,
    path: `/${lesson.id}/#${anchor}`,
    optional,
  }));
  return [...practice, ...exercises];
}
