import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { ChecksModule } from "../rules/checks.ts";
import type { ExerciseData } from "../rules/exercise.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { placesFor, type Earlier } from "../rules/earlier-answers.ts";
import { inLanguage } from "../rules/one-language.ts";
import { prototypesIn } from "../rules/prototypes.ts";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { requirePublishable } from "../../../course/edition.ts";
import { briefOf, EXTENSIONS, type Exercise } from "./exercises.ts";
import { LANGUAGES } from "../../../course/languages.ts";
import { shownPath } from "../../../course/paths.ts";
import { readLessonFile, readProgram } from "../../../course/program.ts";
import { publishedStarter } from "../../../course/withheld.ts";

function placeOf({ folder }: Exercise): { id: string; folder: string } {
  return { id: shownPath(folder), folder };
}

export function readAnswer(exercise: Exercise, file: string): string {
  return readLessonFile(placeOf(exercise), file);
}

/** As readers get it. */
export function starterOf(exercise: Exercise, language: LanguageName): string {
  const file = `starter${EXTENSIONS[language]}`;
  return publishedStarter(file, readAnswer(exercise, file));
}

/** Fails the build if a file that comes with an exercise is a withheld answer. */
export function requirePublishableFiles(exercise: Exercise, { modules }: ExerciseData): void {
  for (const name of [...Object.keys(modules), ...exercise.files])
    requirePublishable(exercise.lesson, { path: join(exercise.folder, name), modules: {} });
}

/** The text of each of a language's files in mistakes/ or answers/, by its name without the extension. */
export function readAnswers(
  exercise: Exercise,
  kind: "mistakes" | "answers",
  language: LanguageName,
): Map<string, string> {
  const [folder, extension] = [join(exercise.folder, kind), EXTENSIONS[language]];
  const files = existsSync(folder) ? readdirSync(folder).filter((f) => f.endsWith(extension)) : [];
  return new Map(files.map((f) => [basename(f, extension), readAnswer(exercise, `${kind}/${f}`)]));
}

/** The solution and the other right answers, by their paths in the exercise's folder. */
export function rightAnswers(exercise: Exercise, language: LanguageName): Map<string, string> {
  const others = [...readAnswers(exercise, "answers", language).keys()];
  const files = ["solution", ...others.map((name) => `answers/${name}`)].map(
    (name) => name + EXTENSIONS[language],
  );
  return new Map(files.map((file) => [file, readAnswer(exercise, file)]));
}

function requireSameMistakes(exercise: Exercise, names: string[], place: string): void {
  const explained = Object.keys({ ...exercise.mistakes, ...exercise.cpp.mistakes });
  const odd = [...names, ...explained].find((n) => names.includes(n) !== explained.includes(n));
  if (odd === undefined) return;
  const [has, lacks] = names.includes(odd) ? [place, "task.md"] : ["task.md", place];
  throw new AuthoringError(
    shownPath(exercise.folder),
    `The mistake "${odd}" is in ${has} but not in ${lacks}.`,
    "A mistake needs a file in mistakes/, an explanation in task.md and a test in checks.ts.",
  );
}

/** The helper modules are those that the starter imports, so a solution can never be among them. */
export function exerciseData(exercise: Exercise, language = exercise.languages[0]): ExerciseData {
  const mistakesIn = (each: LanguageName) => [...readAnswers(exercise, "mistakes", each).keys()];
  // Not `exercise.languages`, which has only those that the course shows.
  requireSameMistakes(exercise, LANGUAGES.flatMap(mistakesIn), "mistakes/");
  const files = exercise.files.map((file) => [basename(file), readAnswer(exercise, file)] as const);
  const starter = readProgram(placeOf(exercise), `starter${EXTENSIONS[language]}`);
  const isCpp = language === "cpp";
  const explanations = isCpp
    ? { ...exercise.mistakes, ...exercise.cpp.mistakes }
    : { ...exercise.cpp.mistakes, ...exercise.mistakes };
  return {
    id: exercise.id,
    language,
    modules: starter.modules,
    files: Object.fromEntries(files),
    mistakes: Object.fromEntries(
      mistakesIn(language).map((name) => [name, inLanguage(explanations[name], language)]),
    ),
    prototypes: isCpp ? prototypesIn(starter.source) : undefined,
  };
}

/** An edition may leave out the lesson that holds an earlier exercise, and a language may lack one. */
export function earlierFor(
  exercise: Exercise,
  all: Exercise[],
  language: LanguageName,
): (Earlier & { id: string })[] {
  const read = (each: Exercise, name: string) => readAnswer(each, name + EXTENSIONS[language]);
  return exercise.buildsOn.flatMap((id) => {
    const found = all.find((each) => each.id === id && each.languages.includes(language));
    if (!found) return [];
    const functions = placesFor(read(found, "solution"), read(exercise, "starter"), language);
    const { title } = briefOf(found, language);
    return { id, title, starter: starterOf(found, language), functions };
  });
}

/** For the command line and tests. The site has the checks bundled instead. */
export async function importChecks(exercise: Exercise): Promise<ChecksModule> {
  const path = join(exercise.folder, "checks.ts");
  const module: Partial<ChecksModule> = await import(/* @vite-ignore */ pathToFileURL(path).href);
  const { checks, mistakes = {} } = module;
  if (!Array.isArray(checks) || checks.length === 0) {
    const fix = "Write export const checks = [check(...)].";
    throw new AuthoringError(shownPath(path), "This file exports no checks.", fix);
  }
  requireSameMistakes(exercise, Object.keys(mistakes), "checks.ts");
  return { checks, mistakes };
}
