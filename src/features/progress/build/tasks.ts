import { shownIn, titlesOf } from "../../exercise/build/index.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { lessonPractice } from "../../practice/build/index.ts";
import type { LessonTask } from "../rules/outline.ts";

/** All in a lesson that counts towards progress. The progress page and the done marks use this. */
export function lessonTasks(lesson: Lesson): LessonTask[] {
  const exercises = shownIn(lesson).flatMap((shown) =>
    titlesOf(shown).map((titled): LessonTask => ({
      ...titled,
      kind: "exercise",
      id: shown.id,
      path: `/${lesson.id}/#exercise-${shown.id}`,
      optional: shown.optional,
    })),
  );
  const practice = lessonPractice(lesson).map(({ id, title, anchor, optional }): LessonTask => ({
    kind: "practice",
    id,
    title,
    path: `/${lesson.id}/#${anchor}`,
    optional,
  }));
  return [...practice, ...exercises];
}
