import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { availableParallelism } from "node:os";
import { stripVTControlCharacters } from "node:util";
import { AuthoringError } from "../course/authoring-error.ts";
import { loadCourse, writtenLessonIds, type Course } from "../course/course.ts";
import { claimsOf } from "../course/exercise-claims.ts";
import { tryMutants } from "../course/exercise-mutants.ts";
import { writtenExercises, type Exercise } from "../course/exercises.ts";
import { CONTENT, ROOT, shownPath } from "../course/paths.ts";
import { lessonTasks } from "../course/tasks.ts";
import { loadWordList, wordListNames } from "../course/word-lists.ts";
import { CheckError } from "../exercises/options.ts";
import { lanesFor } from "../marking/mark.ts";
import { lessonIdOf, UsageError, type Command } from "./command.ts";
import { runner } from "./runner.ts";

function messageOf(error: unknown, { folder }: Exercise): string {
  if (error instanceof AuthoringError) return error.message;
  // The stack's first lines say where a syntax error is.
  const cause =
    error instanceof CheckError
      ? error.message
      : String((error as Error).stack ?? error).split(/\n\s+at /)[0];
  return new AuthoringError(`${shownPath(folder)}/checks.ts`, cause, "Correct the checks.").message;
}

async function exerciseProblems(course: Course, exercises: Exercise[]): Promise<string[]> {
  const all = writtenExercises();
  const problems = new Set<string>();
  for (const exercise of exercises) {
    for (const { prove } of claimsOf(exercise, all, runner)) {
      await prove().catch((error) => problems.add(messageOf(error, exercise)));
    }
    const lesson = course.lessons.find(({ id }) => id === exercise.lesson);
    if (!lesson || lessonTasks(lesson).some(({ id }) => id === exercise.id)) continue;
    const problem = `The lesson never shows its exercise "${exercise.id}".`;
    const fix = `Add <Exercise id="${exercise.id}" />, or delete the exercise's folder.`;
    problems.add(new AuthoringError(lesson.id, problem, fix).message);
  }
  return [...problems];
}

async function mutantProblems(exercises: Exercise[]): Promise<string[]> {
  const problems = exercises.map((): string[] => []);
  const queue = exercises.entries();
  let [tried, equivalent] = [0, 0];
  async function work(): Promise<void> {
    for (const [at, exercise] of queue) {
      try {
        const report = await tryMutants(exercise, runner);
        problems[at] = report.problems.map(({ message }) => message);
        tried += report.tried;
        equivalent += report.equivalent;
        console.error(`        ${exercise.id}: ${report.tried} mutants`);
      } catch (error) {
        problems[at] = [messageOf(error, exercise)];
      }
    }
  }
  await Promise.all(Array.from({ length: lanesFor(availableParallelism()) }, work));
  console.log(`        ${tried} mutants tried, of which ${equivalent} are listed as right answers`);
  return problems.flat();
}

function node(args: string[]): { failed: boolean; stdout: string; stderr: string } {
  const options = { cwd: ROOT, maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  const plain = (bytes: Buffer) => stripVTControlCharacters(String(bytes)).trim();
  return { failed: status !== 0, stdout: plain(stdout), stderr: plain(stderr) };
}

function buildProblems(): string[] {
  // Under a path, so that a link which forgets the base is caught.
  const build = ["scripts/astro.mjs", "build", "--base", "/book/", "--outDir", ".cache/verify"];
  const { failed, stdout, stderr } = node([...build, "--silent"]);
  // The bundler's own call stack tells an author nothing.
  return failed ? [(stderr || stdout).replace(/\n *(Stack trace:|at .*)/g, "")] : [];
}

function twinProblems(only = ""): string[] {
  if (globSync(`${only || "."}/**/*.cpp`, { cwd: CONTENT }).length === 0) return [];
  const twins = ["run", "tests/twins", "-t", `content/${only && `${only}/`}`];
  const { failed, stdout, stderr } = node(["node_modules/vitest/vitest.mjs", ...twins]);
  // It says so when there is no compiler.
  if (!failed && stderr) console.log(stderr);
  return failed ? [stderr || stdout] : [];
}

export default {
  usage: "[CHAPTER/LESSON | EXERCISE] [--mutants]",
  summary: "Check all content: settings, exercises, lessons, links and C++ twins.",
  details: [
    "Given a lesson or an exercise, it proves only the exercises and twins there.",
    "  --mutants  Change each solution in small ways, and list the changes that still pass.",
    "             Lessons, links and twins are left out",
  ].join("\n"),
  options: { mutants: { type: "boolean" } },
  async run([named, ...rest], { mutants }) {
    const only = named && lessonIdOf(named);
    if (rest.length > 0) throw new UsageError("Name one lesson or exercise, or none.");
    const exercises = writtenExercises().filter(({ id, lesson }) =>
      [id, lesson].includes(only ?? id),
    );
    if (only && exercises.length === 0 && !writtenLessonIds().includes(only)) {
      throw new UsageError(
        `There is no ${only.includes("/") ? "lesson" : "lesson or exercise"} "${only}".`,
      );
    }
    const folder = only && !only.includes("/") ? `${exercises[0].lesson}/exercises/${only}` : only;
    const course = loadCourse();
    for (const name of wordListNames()) loadWordList(name, "content/words");
    console.log("passed  Settings and word lists");
    const drafts = writtenLessonIds().filter((id) => course.leftOut.includes(id));
    if (drafts.length > 0) console.log(`        Not listed, so not built: ${drafts.join(", ")}`);

    const stages: Record<string, () => string[] | Promise<string[]>> = {
      Exercises: () => exerciseProblems(course, exercises),
      ...(mutants
        ? { Mutants: () => mutantProblems(exercises) }
        : { "Lessons and links": buildProblems, "C++ twins": () => twinProblems(folder) }),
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
