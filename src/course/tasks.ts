import { join } from "node:path";
import type { Task } from "../storage/progress.ts";
import { readContent } from "./content-text.ts";
import { lessonExercises } from "./exercises.ts";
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
  const page = readContent(join(lesson.folder, "index.mdx"));
  // A reader cannot do an exercise that the lesson does not show.
  const shown = lessonExercises(lesson).filter(({ id }) =>
    new RegExp(`<Exercise\\s[^>]*\\bid=["']${id}["']`).test(page),
  );
  const exercises = shown.map(({ id, title, optional }): LessonTask => ({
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
