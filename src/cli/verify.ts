import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { AuthoringError } from "../course/authoring-error.ts";
import { loadCourse, writtenLessonIds, type Course } from "../course/course.ts";
import { claimsOf } from "../course/exercise-claims.ts";
import { writtenExercises, type Exercise } from "../course/exercises.ts";
import { CONTENT, ROOT, shownPath } from "../course/paths.ts";
import { lessonTasks } from "../course/tasks.ts";
import { loadWordList, wordListNames } from "../course/word-lists.ts";
import { lessonIdOf, UsageError, type Command } from "./command.ts";
import { runner } from "./runner.ts";

function messageOf(error: unknown, { folder }: Exercise): string {
  if (error instanceof AuthoringError) return error.message;
  // The stack's first lines say where a syntax error is.
  const cause = String((error as Error).stack ?? error).split(/\n\s+at /)[0];
  return new AuthoringError(`${shownPath(folder)}/checks.ts`, cause, "Correct the checks.").message;
}

async function exerciseProblems(course: Course, only?: string): Promise<string[]> {
  const all = writtenExercises();
  const problems = new Set<string>();
  for (const exercise of all.filter(({ lesson }) => !only || lesson === only)) {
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
  usage: "[CHAPTER/LESSON]",
  summary: "Check all content: settings, exercises, lessons, links and C++ twins.",
  details: "Given a lesson, it proves only that lesson's exercises and twins.",
  async run([named, ...rest]) {
    const only = named && lessonIdOf(named);
    if (rest.length > 0) throw new UsageError("Name one lesson, or none.");
    if (only && !writtenLessonIds().includes(only)) {
      throw new UsageError(`There is no lesson "${only}".`);
    }
    const course = loadCourse();
    for (const name of wordListNames()) loadWordList(name, "content/words");
    console.log("passed  Settings and word lists");
    const drafts = writtenLessonIds().filter((id) => course.leftOut.includes(id));
    if (drafts.length > 0) console.log(`        Not listed, so not built: ${drafts.join(", ")}`);

    const stages = {
      Exercises: () => exerciseProblems(course, only),
      "Lessons and links": buildProblems,
      "C++ twins": () => twinProblems(only),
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
