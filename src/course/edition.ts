import { dirname, join, relative } from "node:path";
import { AuthoringError } from "./authoring-error.ts";
import type { Course } from "./course.ts";
import { contentFolders, shownPath } from "./paths.ts";
import type { Program } from "./program.ts";
import { loadSettings } from "./settings.ts";
import { leftOutLists } from "./word-lists.ts";

/** The addresses of the lessons and word lists that an edition lacks, for `resolveLink`. */
export function leftOutPaths({ leftOut, settings }: Course): string[] {
  return [...leftOut, ...leftOutLists(settings).map((name) => `play/words/${encodeURI(name)}`)];
}

/** Whether a file is a solution, a known mistake or another answer of some exercise. */
export function isAnswerFile(path: string): boolean {
  return /\/exercises\/[^/]+\/(solution\.|mistakes\/|answers\/)/.test(path.replaceAll("\\", "/"));
}

/** Whether a file lies in the course's content, or in the book's. */
export function isContent(path: string): boolean {
  return contentFolders().some((folder) => !relative(folder, path).startsWith(".."));
}

/** Fails the build if a lesson would show an answer in an edition without solutions. */
export function requirePublishable(lessonId: string, { path, modules }: Program): void {
  const imported = Object.keys(modules).map((name) => join(dirname(path), name));
  const answer = [path, ...imported].find(isAnswerFile);
  if (!answer || loadSettings().solutions) return;
  throw new AuthoringError(
    lessonId,
    `This lesson shows ${shownPath(answer)}, but the settings say solutions: false.`,
    "Remove that cell or listing, or give it a program of its own. A Fact may run an answer.",
  );
}
