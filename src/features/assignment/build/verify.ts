/** Proves a course's hidden checks, where it has them: every right answer must pass. */
import { join } from "node:path";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { HIDDEN } from "../../../course/hidden-folder.ts";
import { shownPath } from "../../../course/paths.ts";
import type { Runner } from "../../../machine/runner.ts";
import { exerciseData, rightAnswers, type Exercise } from "../../exercise/build/index.ts";
import { checksFor, failureText, tryCheck, type Check } from "../../exercise/index.ts";
import type { Assignment } from "../rules/assignment.ts";
import { hiddenFileOf, readHiddenFile, requireListed } from "../rules/hidden-checks.ts";
import { hiddenFilesIn } from "./checks.ts";
import { importText } from "./import-text.ts";

async function prove(exercise: Exercise, checks: Check[], runner: Runner): Promise<void> {
  for (const language of exercise.languages) {
    const data = exerciseData(exercise, language);
    for (const [file, source] of rightAnswers(exercise, language)) {
      for (const check of checksFor(data, checks)) {
        const failure = await tryCheck({ exercise: data, source, runner }, check);
        if (failure) throw new Error(`${file} fails "${check.name}". ${failureText(failure)}`);
      }
    }
  }
}

/** What is wrong with the hidden checks of these exercises. */
export async function hiddenProblems(
  assignments: Assignment[],
  exercises: Exercise[],
  runner: Runner,
  folder: string = HIDDEN,
): Promise<string[]> {
  const files = hiddenFilesIn(folder);
  const problems: string[] = [];
  for (const exercise of exercises.filter(({ id }) => files.has(hiddenFileOf(id)))) {
    try {
      for (const assignment of assignments) requireListed(assignment, exercise.id);
      await prove(exercise, await readHiddenFile(exercise.id, files, importText), runner);
    } catch (error) {
      const where = shownPath(join(folder, hiddenFileOf(exercise.id)));
      const fix = "Correct this before marking: see docs/assignments.md.";
      problems.push(new AuthoringError(where, (error as Error).message, fix).message);
    }
  }
  return problems;
}
