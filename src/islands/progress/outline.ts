import type { Task } from "../../storage/progress.ts";

export interface OutlineTask extends Task {
  title: string;
  /** Under the base path, with the anchor of its cell. */
  path: string;
}

export interface OutlineLesson<T = OutlineTask> {
  id: string;
  title: string;
  tasks: T[];
}

/** The course as the progress page shows it. */
export interface OutlineChapter<T = OutlineTask> {
  number: number;
  title: string;
  lessons: OutlineLesson<T>[];
}

export function tasksOf<T>(chapters: OutlineChapter<T>[]): T[] {
  return chapters.flatMap(({ lessons }) => lessons.flatMap(({ tasks }) => tasks));
}
