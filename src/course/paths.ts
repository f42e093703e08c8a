import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

// A build moves this code into a bundle, so the root is searched for and not a fixed distance away.
function findRoot(folder: string): string {
  if (existsSync(join(folder, "content", "course.yaml"))) return folder;
  return dirname(folder) === folder ? process.cwd() : findRoot(dirname(folder));
}

export const ROOT = findRoot(import.meta.dirname);
export const CONTENT = join(ROOT, "content");
export const ALGORITHMS = join(ROOT, "src", "algorithms");

/** A path as messages show it: from the project's root, with forward slashes. */
export function shownPath(path: string): string {
  return relative(ROOT, path).split(sep).join("/");
}
