/**
 * There are two roots. The engine and the book are found from the package, and a course from the
 * working folder. What a course's content/ lacks comes from the book's. In Stepbook's own
 * repository, and in a fork of it, the two are one.
 */
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";

function findCourse(folder: string): string {
  if (existsSync(join(folder, "content", "course.yaml"))) return folder;
  return dirname(folder) === folder ? process.cwd() : findCourse(dirname(folder));
}

// A build moves this code into a bundle, so the package is not a fixed distance away.
export const PACKAGE = dirname(createRequire(import.meta.url).resolve("stepbook/package.json"));
export const BOOK = join(PACKAGE, "content");
export const ALGORITHMS = join(PACKAGE, "src", "algorithms");

export const COURSE = realpathSync(findCourse(process.cwd()));
export const CONTENT = join(COURSE, "content");
export const IS_INSTALLED = COURSE !== PACKAGE;

/** Where a course's files are looked for, in order. Any other content folder stands alone. */
export function contentFolders(content: string = CONTENT): string[] {
  return content === CONTENT && IS_INSTALLED ? [CONTENT, BOOK] : [content];
}

/** The course's file of this name if it has one, and otherwise the book's. */
export function contentPath(name: string): string {
  const paths = contentFolders().map((folder) => join(folder, name));
  return paths.find((path) => existsSync(path)) ?? paths[0];
}

/** The names in a folder of the content, the course's and the book's together. */
export function contentNames(folder: string): string[] {
  const paths = contentFolders().map((each) => join(each, folder));
  return [...new Set(paths.flatMap((path) => (existsSync(path) ? readdirSync(path) : [])))].sort();
}

/** STEPBOOK_SETTINGS names another settings file, so that one course can have several editions. */
export function settingsPath(content: string = CONTENT): string {
  const other = content === CONTENT && process.env.STEPBOOK_SETTINGS;
  return other ? resolve(COURSE, other) : join(content, "course.yaml");
}

/** A path as messages show it: from the course's root, with forward slashes. */
export function shownPath(path: string): string {
  return relative(COURSE, path).split(sep).join("/");
}

/** A page of the manual, which in an installed course lies under node_modules. */
export const docsPath = (page: string): string => shownPath(join(PACKAGE, "docs", page));
