/** Which exercises' solutions stay out of the site, and why. */
import { existsSync, globSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { z } from "astro/zod";
import { assignmentsOf } from "./assignments.ts";
import { readContent, splitFrontmatter } from "./content-text.ts";
import { lessonFolders } from "./lesson.ts";
import { shownPath } from "./paths.ts";
import { puzzleCells } from "./puzzle-cells.ts";
import { loadSettings, type Settings } from "./settings.ts";
import { holds, spoilerOf, withoutSpoiler, type Spoiler } from "./spoilers.ts";
import { parseYaml } from "./validate.ts";

/** The solution of the later exercise holds that of the earlier. */
type Link = [later: string, earlier: string];

interface Withheld {
  exercises: Set<string>;
  /** By the extension of their language. */
  spoilers: Record<string, Spoiler[]>;
}

const task = z.looseObject({ buildsOn: z.array(z.string()).default([]) });

function buildsOn(folder: string): string[] {
  const path = join(folder, "task.md");
  const { head } = splitFrontmatter(readContent(path));
  return parseYaml(head, task, shownPath(path), "List ids under buildsOn.").buildsOn;
}

function textOf(folder: string, name: string): string {
  return existsSync(join(folder, name)) ? readContent(join(folder, name)) : "";
}

/** The parts, the exercises that are pieces of their answers, and all that hold any of those. */
function findWithheld(parts: string[]): Withheld {
  const folders = [...lessonFolders().values()].flatMap((lesson) =>
    globSync("exercises/*/task.md", { cwd: lesson }).map((file) => join(lesson, dirname(file))),
  );
  const links = folders.flatMap((folder) =>
    buildsOn(folder).map((earlier): Link => [basename(folder), earlier]),
  );
  const spoilers: Withheld["spoilers"] = { ".ts": [], ".cpp": [] };
  for (const [extension, found] of Object.entries(spoilers)) {
    const starters = new Map(folders.map((each) => [each, textOf(each, `starter${extension}`)]));
    for (const part of folders.filter((folder) => parts.includes(basename(folder)))) {
      const spoiler = spoilerOf(textOf(part, `solution${extension}`), starters.get(part) ?? "");
      if (!spoiler) continue;
      found.push(spoiler);
      for (const [later, starter] of starters)
        if (holds(starter, spoiler)) links.push([basename(later), basename(part)]);
    }
  }
  const exercises = new Set(parts);
  for (const id of exercises)
    for (const [later, earlier] of links) if (later === id) exercises.add(earlier);
  for (const id of exercises)
    for (const [later, earlier] of links) if (earlier === id) exercises.add(later);
  return { exercises, spoilers };
}

/** By the list of parts, since a build asks about every exercise. */
const known = new Map<string, Withheld>();

/** A puzzle that is a part stands for its exercise, unless that is `exceptPuzzlesOf`. */
function exercisesOf(parts: string[], exceptPuzzlesOf?: string): string[] {
  return parts.flatMap((part) => {
    if (!part.includes("/")) return part;
    const lesson = part.slice(0, part.lastIndexOf("/"));
    return puzzleCells([...lessonFolders()].filter(([id]) => id === lesson))
      .filter(({ id, exercise }) => id === part && exercise !== exceptPuzzlesOf)
      .map(({ exercise }) => exercise);
  });
}

function withheldByAssignment(
  settings: Settings,
  exceptPuzzlesOf?: string,
): (Withheld & { id: string })[] {
  return assignmentsOf(settings).assignments.flatMap(({ id, parts, solutions }) => {
    if (solutions) return [];
    const ids = exercisesOf(Object.keys(parts), exceptPuzzlesOf);
    const withheld = known.get(ids.join()) ?? findWithheld(ids);
    known.set(ids.join(), withheld);
    return { id, ...withheld };
  });
}

/** The assignment whose answers an exercise's puzzle would give away. Its own does not count. */
export function puzzleWithheldFor(exercise: string, settings: Settings): string | undefined {
  const assignments = withheldByAssignment(settings, exercise);
  return assignments.find(({ exercises }) => exercises.has(exercise))?.id;
}

/** The id of the assignment for whose sake an exercise's solution is withheld, if there is one. */
export function withheldFor(exercise: string, settings: Settings): string | undefined {
  return withheldByAssignment(settings).find(({ exercises }) => exercises.has(exercise))?.id;
}

/** Whatever publishes a solution, or something made from one, asks this first. */
export function isWithheld(exercise: string, settings: Settings = loadSettings()): boolean {
  return !settings.solutions || withheldFor(exercise, settings) !== undefined;
}

/** A starter as readers get it: where it begins from an assignment's answer, that is taken out. */
export function publishedStarter(file: string, source: string): string {
  return withheldByAssignment(loadSettings())
    .flatMap(({ spoilers }) => spoilers[extname(file)])
    .reduce(withoutSpoiler, source);
}
