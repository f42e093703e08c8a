import type { Task } from "./standing.ts";

export interface LessonTask extends Task {
  title: string;
  /** Under the base path, with the anchor of its cell. */
  path: string;
  /** Listed, but not counted. */
  optional: boolean;
}

/** The course as the progress page shows it. */
export interface OutlineChapter<T = LessonTask, Title = string> {
  number: number;
  title: string;
  lessons: { id: string; title: Title; tasks: T[] }[];
}

export function tasksOf<T>(chapters: OutlineChapter<T, unknown>[]): T[] {
  return chapters.flatMap(({ lessons }) => lessons.flatMap(({ tasks }) => tasks));
}
