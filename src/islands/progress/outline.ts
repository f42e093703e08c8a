import type { LessonTask } from "../../course/tasks.ts";

/** The course as the progress page shows it. */
export interface OutlineChapter<T = LessonTask> {
  number: number;
  title: string;
  lessons: { id: string; title: string; tasks: T[] }[];
}

export function tasksOf<T>(chapters: OutlineChapter<T>[]): T[] {
  return chapters.flatMap(({ lessons }) => lessons.flatMap(({ tasks }) => tasks));
}
