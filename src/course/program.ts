import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { isCppSource } from "../machine/request.ts";
import type { Sentences } from "../trace/narration-authored.ts";
import { AuthoringError } from "./authoring-error.ts";
import { readContent } from "./content-text.ts";
import type { Lesson } from "./lesson.ts";
import { ALGORITHMS, shownPath } from "./paths.ts";
import { cutLines, splitRegions, type LineRange } from "./regions.ts";

/** A source file as readers meet it: with no markers. */
export interface Program {
  /** Its name in a run, such as "bubble-sort.ts". */
  file: string;
  /** Its absolute path. */
  path: string;
  /** The whole file. */
  source: string;
  /** The files beside it that it imports, directly or not, for a run's `modules`. */
  modules: Record<string, string>;
  /** What its `// #say` markers attach to the lines of `source`. */
  sentences: Sentences;
  /** The lines of `source` in the region asked for. */
  region?: LineRange;
  /** The text of that region, or of the whole file if none was asked for. */
  excerpt: string;
}

type Place = Pick<Lesson, "id" | "folder">;

const RELATIVE_IMPORT = /^\s*(?:(?:import|export)\b[^"';]*?\bfrom|import)\s*["'](\.[^"']+)["']/gm;

const LOCAL_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"]+)"/gm;

export const includesIn = (cpp: string): string[] =>
  [...cpp.matchAll(LOCAL_INCLUDE)].map(([, name]) => name);

/** What follows a lesson's folder in the path of a file of one of its exercises. */
const WITHIN_EXERCISE = /[\\/]exercises[\\/][^\\/]+(?:[\\/](?:mistakes|answers))?(?=[\\/])/;

export const hasMain = (cpp: string): boolean => /^[^/\n]*\bmain\s*\(/m.test(cpp);

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** "algorithms/NAME.ts" is in src/algorithms. Any other name is in the lesson's folder. */
const pathOf = (lesson: Pick<Place, "folder">, file: string): string =>
  file.startsWith("algorithms/")
    ? join(ALGORITHMS, file.slice("algorithms/".length))
    : join(lesson.folder, file);

export const hasFile = (lesson: Place, file: string): boolean => isFile(pathOf(lesson, file));

/** The C++ file that stands beside a TypeScript one. */
export const twinName = (file: string): string => file.replace(/\.ts$/, ".cpp");

function locate(lesson: Place, file: string): string {
  const path = pathOf(lesson, file);
  if (isFile(path)) return path;

  const beside = readdirSync(lesson.folder).filter(
    (name) => name !== "index.mdx" && isFile(join(lesson.folder, name)),
  );
  const choices = beside.length > 0 ? ` The lesson's folder holds ${beside.join(", ")}.` : "";
  throw new AuthoringError(
    lesson.id,
    `There is no file "${file}" (looked for ${shownPath(path)}).`,
    isFile(join(ALGORITHMS, file))
      ? `Write "algorithms/${file}" for the one in src/algorithms.`
      : `Create it, or correct the name.${choices}`,
  );
}

/** The text of a data file beside a lesson, such as a word list for `readFile`. */
export function readLessonFile(lesson: Place, file: string): string {
  return readContent(locate(lesson, file));
}

function readModules(lesson: Place, path: string, source: string): Record<string, string> {
  const modules: Record<string, string> = {};
  const visit = (importer: string, text: string): void => {
    for (const [, specifier = ""] of text.matchAll(RELATIVE_IMPORT)) {
      const name = posix.join(posix.dirname(importer), specifier).replace(/(\.[jt]s)?$/, ".ts");
      if (name in modules || name === basename(path)) continue;
      const found = join(dirname(path), name);
      if (!isFile(found)) {
        throw new AuthoringError(
          lesson.id,
          `${importer} imports "${specifier}", but ${shownPath(found)} does not exist.`,
          "Create that file, or correct the import.",
        );
      }
      const module = splitRegions(readContent(found), shownPath(found)).source;
      modules[name] = module;
      visit(name, module);
    }
  };
  visit(basename(path), source);
  return modules;
}

/** The files that C++ includes, and the one that defines what each header declares. */
function readIncludes(path: string, source: string): Record<string, string> {
  const files: Record<string, string> = {};
  const add = (name: string, isWanted = (_text: string) => true): void => {
    const own = pathOf({ folder: dirname(path) }, name);
    // An exercise may include its lesson's files.
    const found = isFile(own) ? own : own.replace(WITHIN_EXERCISE, "");
    // The compiler reports a missing file, and "iostream" in quotes is none of the lesson's.
    if (name in files || name === basename(path) || !isFile(found)) return;
    const { source: text } = splitRegions(readContent(found), shownPath(found));
    if (!isWanted(text)) return;
    files[name] = text;
    visit(name, text);
  };
  const visit = (includer: string, text: string): void => {
    for (const included of includesIn(text)) {
      const name = posix.join(posix.dirname(includer), included);
      add(name);
      add(name.replace(/\.\w+$/, ".cpp"), (other) => !hasMain(other));
    }
  };
  visit(basename(path), source);
  return files;
}

/** Reads a TypeScript or C++ file that a lesson names, with one of its regions if asked. */
export function readProgram(lesson: Place, file: string, regionName?: string): Program {
  const path = locate(lesson, file);
  const { source, regions, sentences } = splitRegions(readContent(path), shownPath(path));
  const region = regionName === undefined ? undefined : regions.get(regionName);
  if (regionName !== undefined && !region) {
    const others = regions.size > 0 ? `, or use one of: ${[...regions.keys()].join(", ")}` : "";
    throw new AuthoringError(
      lesson.id,
      `${shownPath(path)} has no region "${regionName}".`,
      `Put the lines between "// #region ${regionName}" and "// #endregion"${others}.`,
    );
  }
  return {
    file: basename(path),
    path,
    source,
    modules: path.endsWith(".ts")
      ? readModules(lesson, path, source)
      : isCppSource(path)
        ? readIncludes(path, source)
        : {},
    sentences,
    region,
    excerpt: region ? cutLines(source, region) : source.trimEnd(),
  };
}
