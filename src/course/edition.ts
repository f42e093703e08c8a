import { dirname, join, relative } from "node:path";
import { AuthoringError } from "./authoring-error.ts";
import type { Course } from "./course.ts";
import { isHidden } from "./hidden-folder.ts";
import { contentFolders, shownPath } from "./paths.ts";
import type { Program } from "./program.ts";
import { loadSettings } from "./settings.ts";
import { isWithheld, withheldFor } from "./withheld.ts";
import { leftOutLists } from "./word-lists.ts";

/** The addresses of the lessons and word lists that an edition lacks, for `resolveLink`. */
export function leftOutPaths({ leftOut, settings }: Course): string[] {
  return [...leftOut, ...leftOutLists(settings).map((name) => `play/words/${encodeURI(name)}`)];
}

/** The id of the exercise of which a file is a solution, a known mistake or another answer. */
function exerciseAnsweredBy(path: string): string | undefined {
  const answer = /\/exercises\/([^/]+)\/(solution\.|parsons\.|mistakes\/|answers\/)/;
  return answer.exec(path.replaceAll("\\", "/"))?.[1];
}

export const isAnswerFile = (path: string): boolean => exerciseAnsweredBy(path) !== undefined;

/** Whether a file lies in the course's content, or in the book's. */
export function isContent(path: string): boolean {
  return contentFolders().some((folder) => !relative(folder, path).startsWith(".."));
}

/** Fails the build if a file of hidden checks is about to be used in it. */
export function requireNotHidden(path: string): void {
  if (!isHidden(path)) return;
  throw new AuthoringError(
    shownPath(path),
    "These hidden checks are used by a lesson or by other checks, which would publish them.",
    "Remove that use. Only marking reads this folder.",
  );
}

/** Fails the build if a lesson would show an answer that is withheld. */
export function requirePublishable(
  lessonId: string,
  { path, modules }: Pick<Program, "path" | "modules">,
): void {
  for (const file of [path, ...Object.keys(modules).map((name) => join(dirname(path), name))]) {
    requireNotHidden(file);
    const exercise = exerciseAnsweredBy(file);
    if (!exercise || !isWithheld(exercise)) continue;
    const assignment = withheldFor(exercise, loadSettings());
    const cause = assignment
      ? `the assignment "${assignment}" withholds it`
      : "the settings say solutions: false";
    throw new AuthoringError(
      lessonId,
      `This lesson shows ${shownPath(file)}, but ${cause}.`,
      "Remove that cell or listing, or give it a program of its own. A Fact may run an answer.",
    );
  }
}
