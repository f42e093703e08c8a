import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { AuthoringError } from "../course/authoring-error.ts";
import { loadCourse, type Course } from "../course/course.ts";
import { HIDDEN_FOLDER, keepOutOfGit } from "../course/hidden-folder.ts";
import { hiddenFilesIn, loadAssignments } from "../features/assignment/build/index.ts";
import { hiddenProblems } from "../features/assignment/build/verify.ts";
import { hiddenFilesOf } from "../features/assignment/index.ts";
import { claimsOf } from "../features/exercise/build/claims.ts";
import { tryMutants } from "../features/exercise/build/try-mutants.ts";
import { writtenExercises, type Exercise } from "../features/exercise/build/exercises.ts";
import { LANGUAGES } from "../course/languages.ts";
import { loadSettings } from "../course/settings.ts";
import { provenTemplates } from "../features/review/build/prove.ts";
import { lessonFolders, readLesson } from "../course/lesson.ts";
import { CONTENT, COURSE, shownPath } from "../course/paths.ts";
import { lessonTasks } from "../features/progress/build/tasks.ts";
import { wordListNames } from "../course/word-lists.ts";
import { loadWordList } from "../features/games/build/load-word-list.ts";
import { CheckError } from "../features/exercise/rules/options.ts";
import { lanesFor } from "../features/marking/rules/lanes.ts";
import { verifyCpp } from "../features/twins/build/verify.ts";
import { compiler, NO_COMPILER } from "../features/twins/build/cpp.ts";
import { findFiles } from "../features/twins/build/twin.ts";
import { puzzleCells } from "../course/puzzle-cells.ts";
import { lessonIdOf, UsageError, type Command } from "./command.ts";
import { brokenLinksOfLesson } from "../site/integration/link-check.ts";
import { runner } from "../machine/node.ts";

function messageOf(error: unknown, { folder }: Exercise): string {
  if (error instanceof AuthoringError) return error.message;
  // The stack's first lines say where a syntax error is.
  const cause =
    error instanceof CheckError
      ? error.message
      : String((error as Error).stack ?? error).split(/\n\s+at /)[0];
  return new AuthoringError(`${shownPath(folder)}/checks.ts`, cause, "Correct the checks.").message;
}

const languagesOf = ({ languages }: Exercise, only?: string): Exercise["languages"] =>
  languages.filter((language) => language === (only ?? language));

async function exerciseProblems(
  course: Course,
  exercises: Exercise[],
  only?: string,
): Promise<string[]> {
  const all = writtenExercises();
  const puzzles = puzzleCells();
  return inLanes(exercises, async (exercise) => {
    const problems = new Set<string>();
    for (const { prove } of languagesOf(exercise, only).flatMap((language) =>
      claimsOf(exercise, all, runner, language),
    )) {
      await prove().catch((error) => problems.add(messageOf(error, exercise)));
    }
    const lesson = course.lessons.find(({ id }) => id === exercise.lesson);
    const isPuzzle = puzzles.some((cell) => cell.exercise === exercise.id);
    if (lesson && !isPuzzle && !lessonTasks(lesson).some(({ id }) => id === exercise.id)) {
      const problem = `The lesson never shows its exercise "${exercise.id}".`;
      const fix = `Add <Exercise id="${exercise.id}" />, or delete the exercise's folder.`;
      problems.add(new AuthoringError(lesson.id, problem, fix).message);
    }
    return [...problems];
  });
}

/** The problems of all the items, in order, found with every core at work. */
async function inLanes<T>(
  items: T[],
  problemsOf: (item: T) => Promise<string[]>,
): Promise<string[]> {
  const problems: string[][] = [];
  const queue = items.entries();
  async function work(): Promise<void> {
    for (const [at, item] of queue) problems[at] = await problemsOf(item);
  }
  await Promise.all(Array.from({ length: lanesFor(availableParallelism()) }, work));
  return problems.flat();
}

async function mutantProblems(exercises: Exercise[], only?: string): Promise<string[]> {
  let [tried, equivalent] = [0, 0];
  const solutions = exercises.flatMap((exercise) =>
    languagesOf(exercise, only).map((language) => ({ exercise, language })),
  );
  const problems = await inLanes(solutions, async ({ exercise, language }) => {
    try {
      const report = await tryMutants(exercise, runner, language);
      tried += report.tried;
      equivalent += report.equivalent;
      console.error(`        ${exercise.id}: ${report.tried} mutants in ${language}`);
      return report.problems.map(({ message }) => message);
    } catch (error) {
      return [messageOf(error, exercise)];
    }
  });
  console.log(`        ${tried} mutants tried, of which ${equivalent} are listed as right answers`);
  return problems;
}

/** Pages are made under a path, so that a link which forgets the base is caught. */
const BASE = "/book/";

function buildProblems(): string[] {
  const build = ["build", "--base", BASE, "--outDir", ".cache/verify", "--silent"];
  const command = join(import.meta.dirname, "stepbook.js");
  const ran = spawnSync(process.execPath, [command, ...build], {
    cwd: COURSE,
    maxBuffer: Infinity,
  });
  if (ran.status === 0) return [];
  const text = stripVTControlCharacters(String(ran.stderr.length > 0 ? ran.stderr : ran.stdout));
  // The bundler's own call stack tells an author nothing.
  return [text.trim().replace(/\n *(Stack trace:|at .*)/g, "")];
}

async function lessonProblems(id: string): Promise<string[]> {
  const { drawLesson } = await import("./draw-lesson.ts");
  try {
    const html = await drawLesson(id, BASE);
    const lesson = readLesson(id, lessonFolders().get(id) ?? "");
    for (const language of LANGUAGES)
      await provenTemplates(lesson, language, loadSettings(), runner);
    return brokenLinksOfLesson(id, html, BASE).map(({ message }) => message);
  } catch (error) {
    return [(error as Error).message];
  }
}

async function twinProblems(folder: string): Promise<string[]> {
  const paths = findFiles(folder, "*.cpp");
  if (paths.length > 0 && !compiler)
    console.log(`        ${NO_COMPILER}, so the twins are not checked.`);
  return inLanes(compiler ? paths : [], (path) =>
    verifyCpp(path, runner).then(
      () => [],
      (error: Error) => [error.message],
    ),
  );
}

/** The folder of the lesson or exercise named, or else all that is the course's own. */
function folderOf(named: string | undefined): string {
  if (named === undefined) return CONTENT;
  const id = lessonIdOf(named);
  const folder =
    lessonFolders().get(id) ?? writtenExercises().find((each) => each.id === id)?.folder;
  if (folder) return folder;
  throw new UsageError(
    `There is no ${id.includes("/") ? "lesson" : "lesson or exercise"} "${id}".`,
  );
}

export default {
  usage: "[CHAPTER/LESSON | EXERCISE] [--mutants] [--language NAME]",
  summary: "Check the course: settings, exercises, lessons, links and C++ twins.",
  details: [
    "Given a lesson or an exercise, it proves only that, and builds no site.",
    "  --mutants  Change each solution in small ways, and list the changes that still pass.",
    "             Lessons, links and twins are left out",
    "  --language NAME  Prove the exercises only in typescript, or only in cpp",
  ].join("\n"),
  options: { mutants: { type: "boolean" }, language: { type: "string" } },
  async run([named, ...rest], { mutants, language }) {
    if (language !== undefined && language !== "typescript" && language !== "cpp")
      throw new UsageError(`--language takes typescript or cpp, not "${String(language)}".`);
    if (rest.length > 0) throw new UsageError("Name one lesson or exercise, or none.");
    const folder = folderOf(named);
    const isInside = (path: string): boolean => `${path}${sep}`.startsWith(`${folder}${sep}`);
    const exercises = writtenExercises().filter((exercise) => isInside(exercise.folder));
    const [lesson] =
      [...lessonFolders()].find(([, own]) => `${folder}${sep}`.startsWith(`${own}${sep}`)) ?? [];
    const course = loadCourse();
    for (const name of wordListNames()) loadWordList(name, "content/words");
    const assignments = loadAssignments(course);
    keepOutOfGit();
    console.log("passed  Settings and word lists");
    for (const warning of course.warnings) console.log(`        ${warning}`);
    const drafts = course.leftOut.filter((id) => existsSync(join(CONTENT, id)));
    if (drafts.length > 0) console.log(`        Not listed, so not built: ${drafts.join(", ")}`);
    const hidden = hiddenFilesIn();
    const absent = assignments.flatMap(hiddenFilesOf).filter((name) => !hidden.has(name));
    if (absent.length > 0)
      console.log(`        Not in ${HIDDEN_FOLDER}/, but needed to mark: ${absent.join(", ")}`);
    // A course may have hidden checks for the book's exercises too.
    const proved = named === undefined ? writtenExercises() : exercises;

    const stages: Record<string, () => string[] | Promise<string[]>> = {
      Exercises: () => exerciseProblems(course, exercises, language),
      ...(hidden.size > 0 && {
        "Hidden checks": () => hiddenProblems(assignments, proved, runner),
      }),
      ...(mutants
        ? { Mutants: () => mutantProblems(exercises, language) }
        : {
            "Lessons and links": () => (lesson ? lessonProblems(lesson) : buildProblems()),
            "C++ twins": () => twinProblems(folder),
          }),
    };
    let allPassed = true;
    for (const [name, stage] of Object.entries(stages)) {
      const problems = await stage();
      allPassed &&= problems.length === 0;
      console.log(`${problems.length > 0 ? "FAILED" : "passed"}  ${name}`);
      for (const problem of problems) console.log(`\n${problem}\n`);
    }
    return allPassed ? 0 : 1;
  },
} satisfies Command;
