import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";

// A build moves this code into a bundle, so the root is searched for and not a fixed distance away.
function findRoot(folder: string): string {
  if (existsSync(join(folder, "content", "course.yaml"))) return folder;
  return dirname(folder) === folder ? process.cwd() : findRoot(dirname(folder));
}

export const ROOT = findRoot(import.meta.dirname);
export const CONTENT = join(ROOT, "content");
export const ALGORITHMS = join(ROOT, "src", "algorithms");

/** STEPBOOK_SETTINGS names another settings file, so that one checkout can hold several editions. */
export function settingsPath(content: string = CONTENT): string {
  const other = content === CONTENT && process.env.STEPBOOK_SETTINGS;
  return other ? resolve(ROOT, other) : join(content, "course.yaml");
}

/** A path as messages show it: from the project's root, with forward slashes. */
export function shownPath(path: string): string {
  return relative(ROOT, path).split(sep).join("/");
}
