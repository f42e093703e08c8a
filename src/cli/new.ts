import { existsSync } from "node:fs";
import { join } from "node:path";
import { writtenLessonIds } from "../course/course.ts";
import { writtenExercises } from "../course/exercises.ts";
import { CONTENT, settingsPath, shownPath } from "../course/paths.ts";
import { createExercise, createLesson, titleOf } from "../course/scaffold.ts";
import { loadSettings, NAME, RESERVED } from "../course/settings.ts";
import { lessonIdOf, UsageError, type Command } from "./command.ts";

function requireName(name: string): void {
  if (NAME.test(name)) return;
  throw new UsageError(`"${name}" must be lower-case letters, digits and hyphens.`);
}

function newLesson(id: string, title?: string): string[] {
  const [chapter, name, ...rest] = id.split("/");
  if (name === undefined || rest.length > 0) {
    throw new UsageError("Name the lesson by its chapter and itself, such as sorting/gnome-sort.");
  }
  [chapter, name].forEach(requireName);
  if (RESERVED.includes(chapter)) {
    throw new UsageError(`"${chapter}" belongs to the site itself. Give the chapter another name.`);
  }
  if (existsSync(join(CONTENT, id))) throw new UsageError(`content/${id}/ exists already.`);
  // A mistake in the settings should stop us before anything is written.
  loadSettings();
  createLesson(id, title ?? titleOf(name));
  return [
    `Wrote content/${id}/, and listed it in ${shownPath(settingsPath())}.`,
    `To see it: npm run dev, then open /${id}/`,
    `To add an exercise: npm run -s stepbook -- new exercise ${id} NAME`,
  ];
}

function newExercise(lesson: string, id: string, title?: string): string[] {
  if (!writtenLessonIds().includes(lesson)) {
    throw new UsageError(`There is no lesson "${lesson}": content/${lesson}/index.mdx is missing.`);
  }
  requireName(id);
  const other = writtenExercises().find((exercise) => exercise.id === id);
  if (other) throw new UsageError(`${shownPath(other.folder)}/ has that id already.`);
  createExercise(lesson, id, title ?? titleOf(id));
  return [
    `Wrote content/${lesson}/exercises/${id}/, and showed it in the lesson.`,
    `To prove it: npm run -s stepbook -- verify ${lesson}`,
  ];
}

export default {
  usage: "(lesson CHAPTER/LESSON | exercise CHAPTER/LESSON ID) [--title TEXT]",
  summary: "Write a working lesson or exercise, to make your own.",
  details: "  --title TEXT  Default: made from the name",
  options: { title: { type: "string" } },
  async run([kind, ...names], options) {
    const title = (options.title as string | undefined)?.trim() || undefined;
    const lesson = lessonIdOf(names[0] ?? "");
    let lines: string[];
    if (kind === "lesson" && names.length === 1) lines = newLesson(lesson, title);
    else if (kind === "exercise" && names.length === 2)
      lines = newExercise(lesson, names[1], title);
    else throw new UsageError("Name a new lesson, or a lesson and its new exercise.");
    console.log(lines.join("\n"));
    return 0;
  },
} satisfies Command;
