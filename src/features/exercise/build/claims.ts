import { join } from "node:path";
import { checkAnswer, recognise } from "../rules/checker.ts";
import type { LanguageName } from "../../../machine/request.ts";
import type { Runner } from "../../../machine/runner.ts";
import type { Failure } from "../rules/failure.ts";
import { AuthoringError } from "../../../course/authoring-error.ts";
import {
  earlierFor,
  exerciseData,
  importChecks,
  readAnswer,
  readAnswers,
  rightAnswers,
} from "./files.ts";
import { EXTENSIONS, type Exercise } from "./exercises.ts";
import { hasPuzzle, provePuzzle } from "./parsons/claims.ts";
import { shownPath } from "../../../course/paths.ts";

/** Something that holds of a sound exercise. `prove` throws an AuthoringError if it does not. */
export interface Claim {
  name: string;
  prove(): Promise<void>;
}

function describe({ check, message, case: thisCase, expected, actual }: Failure): string {
  const facts = [
    ...(thisCase?.given ?? []),
    { label: "Expected", text: expected },
    { label: "Actual", text: actual },
  ];
  const lines = facts.filter(({ text }) => text).map(({ label, text }) => `\n  ${label}: ${text}`);
  return `It fails "${check}". ${message}${lines.join("")}`;
}

/** `all` are the exercises on which this one may build. */
export function claimsOf(
  exercise: Exercise,
  all: Exercise[],
  runner: Runner,
  language: LanguageName,
): Claim[] {
  const extension = EXTENSIONS[language];
  const starterFile = `starter${extension}`;
  const starter = readAnswer(exercise, starterFile);
  const mistakes = readAnswers(exercise, "mistakes", language);
  const fault = (file: string, problem: string, fix: string) =>
    new AuthoringError(shownPath(join(exercise.folder, file)), problem, fix);
  const failureOf = async (source: string) =>
    (
      await checkAnswer(
        exerciseData(exercise, language),
        await importChecks(exercise),
        source,
        runner,
      )
    ).failure;
  const mistaken = (file: string, name: string) =>
    fault(
      file,
      `It is taken for the mistake "${name}".`,
      "Narrow that mistake's test in checks.ts.",
    );

  async function starterFails(): Promise<void> {
    const failure = await failureOf(starter);
    if (!failure) {
      const fix = "Take the answer out of the starter, or add a check that it fails.";
      throw fault(starterFile, "It passes the checks as it stands.", fix);
    }
    if (failure.problem?.kind === "syntax" || failure.problem?.isUncallable) {
      throw fault(starterFile, describe(failure), "Make the starter a program that can run.");
    }
    // A mistake that the student has not yet made would only puzzle them.
    const name = failure.mistake?.name;
    if (name && mistakes.get(name) !== starter) throw mistaken(starterFile, name);
  }

  async function passes(file: string): Promise<void> {
    const source = readAnswer(exercise, file);
    const failure = await failureOf(source);
    if (failure) throw fault(file, describe(failure), "Correct this answer, or that check.");
    const { mistakes: tests = {} } = await importChecks(exercise);
    const answer = { exercise: exerciseData(exercise, language), source, runner };
    const name = await recognise(answer, tests, { check: "", message: "" });
    if (name) throw mistaken(file, name);
  }

  async function isExplained(name: string, source: string): Promise<void> {
    const file = `mistakes/${name}${extension}`;
    const failure = await failureOf(source);
    if (!failure) throw fault(file, "This mistake passes.", "Add a check that it fails.");
    if (!failure.mistake) {
      const fix = `Make the test "${name}" in checks.ts true of this answer.`;
      throw fault(file, `It gets no explanation. ${describe(failure)}`, fix);
    }
    if (failure.mistake.name !== name) throw mistaken(file, failure.mistake.name);
  }

  async function hasPlaceFor(id: string): Promise<void> {
    if (!all.some((each) => each.id === id))
      throw fault("task.md", `There is no exercise "${id}".`, "Correct buildsOn.");
    const earlier = earlierFor(exercise, all, language).find((each) => each.id === id);
    if (!earlier || earlier.functions.length > 0) return;
    const fix = "Add an empty version of the function that it asks for.";
    throw fault(starterFile, `It has no place for the answer to "${id}".`, fix);
  }

  const puzzle = {
    name: "its puzzle passes in order, and fails with each distractor",
    prove: () => provePuzzle(exercise, language, runner),
  };
  return [
    { name: "the starter fails, and not for its syntax", prove: starterFails },
    ...[...rightAnswers(exercise, language).keys()].map((file) => ({
      name: `${file} passes, and is taken for no mistake`,
      prove: () => passes(file),
    })),
    ...[...mistakes].map(([name, source]) => ({
      name: `${name} gets its own reply`,
      prove: () => isExplained(name, source),
    })),
    ...(hasPuzzle(exercise) ? [puzzle] : []),
    ...exercise.buildsOn.map((id) => ({
      name: `has a place for the answer to ${id}`,
      prove: () => hasPlaceFor(id),
    })),
  ];
}
