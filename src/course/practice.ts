import { join } from "node:path";
import { MAX_SIZE, MIN_SIZE, TASKS, type TaskName } from "../trace/practice/tasks.ts";
import { AuthoringError } from "./authoring-error.ts";
import { readContent } from "./content-text.ts";
import type { Lesson } from "./lesson.ts";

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
/** Code and comments come first, so that a tag inside them is passed over. */
const TAG = /```[^]*?```|`[^`\n]*`|\{\/\*[^]*?\*\/\}|<Practice\s((?:"[^"]*"|'[^']*'|[^>"'])*)>/g;
const ATTRIBUTE = /(\w+)(?:=(?:"([^"]*)"|'([^']*)'|\{([^}]*)\}))?/g;

export function lessonPractice(lesson: Lesson): PracticeCell[] {
  return practiceIn(lesson.id, readContent(join(lesson.folder, "index.mdx")));
}

/** The `<Practice>` tags in a lesson's text. */
export function practiceIn(lessonId: string, page: string): PracticeCell[] {
  return [...page.matchAll(TAG)].flatMap(([, tag]) => (tag ? [readTag(lessonId, tag)] : []));
}

function readTag(lessonId: string, tag: string): PracticeCell {
  const given = new Map<string, string>();
  for (const [, name, ...forms] of tag.matchAll(ATTRIBUTE)) {
    given.set(name, forms.find((form) => form !== undefined) ?? "true");
  }
  const [id = "", name = ""] = [given.get("id"), given.get("task")];
  const fail = (problem: string, fix: string): Error =>
    new AuthoringError(lessonId, `Cell "${id}": ${problem}`, fix);
  const stray = [...given.keys()].find((key) => !ATTRIBUTES.includes(key));
  if (stray)
    throw fail(`there is no attribute "${stray}".`, `Use one of: ${ATTRIBUTES.join(", ")}.`);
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
