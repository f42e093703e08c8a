import { existsSync } from "node:fs";
import { join } from "node:path";
import { writtenExercises } from "../features/exercise/build/exercises.ts";
import { lessonFolders } from "../course/lesson.ts";
import { CONTENT, settingsPath, shownPath } from "../course/paths.ts";
import { loadSettings, NAME, RESERVED } from "../course/settings.ts";
import { titleOf } from "../course/syllabus.ts";
import { CALL, lessonIdOf, UsageError, type Command } from "./command.ts";
import { newHiddenChecks } from "./new-hidden-checks.ts";
import { copyLesson, createExercise, createLesson } from "./scaffold.ts";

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
  const { chapters } = loadSettings();
  const isBooks = lessonFolders().has(id);
  if (isBooks) copyLesson(id);
  else createLesson(id, title ?? titleOf(name));
  const listed = chapters ? `, and listed it in ${shownPath(settingsPath())}` : "";
  return [
    isBooks
      ? `Copied the book's lesson to content/${id}/. Your copy takes its place.`
      : `Wrote content/${id}/${listed}.`,
    `To see it: ${CALL} dev, then open /${id}/`,
    `To add an exercise: ${CALL} new exercise ${id} NAME`,
  ];
}

function newExercise(lesson: string, id: string, title?: string): string[] {
  const folder = lessonFolders().get(lesson);
  if (!folder) {
    throw new UsageError(`There is no lesson "${lesson}": content/${lesson}/index.mdx is missing.`);
  }
  if (folder !== join(CONTENT, lesson)) {
    throw new UsageError(
      `That lesson is the book's. First make it yours: ${CALL} new lesson ${lesson}`,
    );
  }
  requireName(id);
  const other = writtenExercises().find((exercise) => exercise.id === id);
  if (other) throw new UsageError(`${shownPath(other.folder)}/ has that id already.`);
  createExercise(lesson, id, title ?? titleOf(id));
  return [
    `Wrote content/${lesson}/exercises/${id}/, and showed it in the lesson.`,
    `To prove it: ${CALL} verify ${lesson}`,
  ];
}

export default {
  usage:
    "(lesson CHAPTER/LESSON | exercise CHAPTER/LESSON ID | hidden-checks EXERCISE) [--title TEXT]",
  summary: "Write a working lesson or exercise to make your own, or a file for hidden checks.",
  details:
    "Given a lesson of the book's, it copies that for you to change.\n  --title TEXT  Default: made from the name",
  options: { title: { type: "string" } },
  async run([kind, ...names], options) {
    const title = (options.title as string | undefined)?.trim() || undefined;
    const lesson = lessonIdOf(names[0] ?? "");
    let lines: string[];
    if (kind === "lesson" && names.length === 1) lines = newLesson(lesson, title);
    else if (kind === "exercise" && names.length === 2)
      lines = newExercise(lesson, names[1], title);
    else if (kind === "hidden-checks" && names.length === 1) lines = newHiddenChecks(names[0]);
    else throw new UsageError("Name a new lesson, or a lesson and its new exercise.");
    console.log(lines.join("\n"));
    return 0;
  },
} satisfies Command;
