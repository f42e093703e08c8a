import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Task } from "../storage/progress.ts";
import { lessonExercises } from "./exercises.ts";
import type { Lesson } from "./lesson.ts";

export interface LessonTask extends Task {
  title: string;
  /** Under the base path, with the anchor of its cell. */
  path: string;
  /** Listed, but not counted. */
  optional: boolean;
}

/** All in a lesson that counts towards progress. The progress page and the done marks use this. */
export function lessonTasks(lesson: Lesson): LessonTask[] {
  const page = readFileSync(join(lesson.folder, "index.mdx"), "utf8");
  // A reader cannot do an exercise that the lesson does not show.
  const shown = lessonExercises(lesson).filter(({ id }) =>
    new RegExp(`<Exercise\\s[^>]*\\bid=["']${id}["']`).test(page),
  );
  return shown.map(({ id, title, optional }) => ({
    kind: "exercise",
    id,
    title,
    path: `/${lesson.id}/#exercise-${id}`,
    optional,
  }));
}
