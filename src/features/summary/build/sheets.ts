import type { Chapter } from "../../../course/course.ts";
import { lessonPage, tagsIn } from "../../../course/lesson-tree.ts";

/** It has three parts, so that it can be no lesson's address. */
export const summaryPath = ({ id }: Pick<Chapter, "id">): string => `/chapters/${id}/summary/`;

export const hasSummary = ({ lessons }: Pick<Chapter, "lessons">): boolean =>
  lessons.some((lesson) => tagsIn(lessonPage(lesson), "Remember").length > 0);
