import { adviseOnUnknown } from "../../../library/nearest.ts";
import { MAX_SIZE, MIN_SIZE, TASKS, type TaskName } from "../rules/tasks.ts";
import { AuthoringError } from "../../../course/authoring-error.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { attributesOf, lessonPage, tagsIn, type Page } from "../../../course/lesson-tree.ts";

export interface PracticeCell {
  /** Course-wide: the lesson's id, then the cell's. */
  id: string;
  anchor: string;
  task: TaskName;
  size: number;
  title: string;
  optional: boolean;
}

const ATTRIBUTES = ["id", "task", "size", "title", "optional"];

export function lessonPractice(lesson: Lesson): PracticeCell[] {
  return practiceIn(lesson.id, lessonPage(lesson));
}

export function practiceIn(lessonId: string, page: Page): PracticeCell[] {
  return tagsIn(page, "Practice").map((tag) => readTag(lessonId, attributesOf(tag)));
}

function readTag(lessonId: string, given: Map<string, string>): PracticeCell {
  const [id = "", name = ""] = [given.get("id"), given.get("task")];
  const fail = (problem: string, fix: string): Error =>
    new AuthoringError(lessonId, `Cell "${id}": ${problem}`, fix);
  const stray = [...given.keys()].find((key) => !ATTRIBUTES.includes(key));
  if (stray) throw fail(`there is no attribute "${stray}".`, adviseOnUnknown(stray, ATTRIBUTES));
  if (!Object.hasOwn(TASKS, name)) {
    throw fail(`there is no task "${name}".`, `Use one of: ${Object.keys(TASKS).join(", ")}.`);
  }
  const task = name as TaskName;
  const size = Number(given.get("size") ?? TASKS[task].size);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    const fix = `Give a whole number from ${MIN_SIZE} to ${MAX_SIZE}.`;
    throw fail(`its size cannot be ${given.get("size")}.`, fix);
  }
  const title = given.get("title") ?? TASKS[task].title;
  const optional = given.get("optional") === "true";
  return { id: `${lessonId}/${id}`, anchor: `cell-${id}`, task, size, title, optional };
}
