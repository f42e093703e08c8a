/** The folder of hidden checks. It is beside content/, so nothing that builds or packs a course lists it. */
import { existsSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { COURSE } from "./paths.ts";

export const HIDDEN_FOLDER = "hidden-checks";
export const HIDDEN = join(COURSE, HIDDEN_FOLDER);

export const isHidden = (path: string): boolean => join(path).startsWith(HIDDEN + sep);

/** The course's own .gitignore may not know of the folder, so the folder has one too. */
export function keepOutOfGit(folder: string = HIDDEN): void {
  const path = join(folder, ".gitignore");
  if (!existsSync(folder) || existsSync(path)) return;
  writeFileSync(path, "# Students may be able to read the course's repository.\n*\n");
}
