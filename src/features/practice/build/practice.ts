import { adviseOnUnknown } from "../../../library/nearest.ts";
import { maxSizeOf, MIN_SIZE, POINTER_TASK, TASKS, type TaskName } from "../rules/tasks.ts";
import { AuthoringError } from "../../../course/authoring-error.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { attributesOf, lessonPage, tagsIn, type Page } from "../../../course/lesson-tree.ts";

export interface PracticeCell {
  /** Course-wide: the lesson's id, then the cell's. */
  id: string;
  anchor: string;
  task: TaskName | "pointers";
  /** 0 for pointers. */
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
  const optional = given.get("optional") === "true";
  const cell = { id: `${lessonId}/${id}`, anchor: `cell-${id}`, optional };
  if (name === "pointers") {
    if (given.has("size")) throw fail('the task "pointers" has no size.', "Remove it.");
    return { ...cell, task: name, size: 0, title: given.get("title") ?? POINTER_TASK.title };
  }
  if (!Object.hasOwn(TASKS, name)) {
    const names = [...Object.keys(TASKS), "pointers"].join(", ");
    throw fail(`there is no task "${name}".`, `Use one of: ${names}.`);
  }
  const task = name as TaskName;
  const size = Number(given.get("size") ?? TASKS[task].size);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > maxSizeOf(task)) {
    const fix = `Give a whole number from ${MIN_SIZE} to ${maxSizeOf(task)}.`;
    throw fail(`its size cannot be ${given.get("size")}.`, fix);
  }
  return { ...cell, task, size, title: given.get("title") ?? TASKS[task].title };
}
