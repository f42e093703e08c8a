import { join } from "node:path";
import { AuthoringError } from "../../../../course/authoring-error.ts";
import { shownPath } from "../../../../course/paths.ts";
import { puzzleCells } from "../../../../course/puzzle-cells.ts";
import type { LanguageName } from "../../../../machine/request.ts";
import type { Runner } from "../../../../machine/runner.ts";
import { passesChecks } from "../../rules/checker.ts";
import { assemble } from "../../rules/parsons/puzzle.ts";
import type { Exercise } from "../exercises.ts";
import { exerciseData, importChecks } from "../files.ts";
import { cutPuzzle, puzzleFile } from "./read.ts";

export const hasPuzzle = ({ id, parsons }: Exercise): boolean =>
  parsons || puzzleCells().some(({ exercise }) => exercise === id);

/** Throws an AuthoringError unless the order passes, and fails with each distractor in its line's place. */
export async function provePuzzle(
  exercise: Exercise,
  language: LanguageName,
  runner: Runner,
): Promise<void> {
  const cut = cutPuzzle(exercise, language);
  const where = shownPath(join(exercise.folder, puzzleFile(exercise, language)));
  const [data, checks] = [exerciseData(exercise, language), await importChecks(exercise)];
  const passes = (order: string[]) => passesChecks(data, checks, assemble(cut, order), runner);
  if (!(await passes(cut.order))) {
    const fix = "Correct it. `stepbook check` on this file says which check it fails.";
    throw new AuthoringError(where, "The puzzle's own order fails the checks.", fix);
  }
  for (const { text, insteadOf } of cut.distractors) {
    if (!(await passes(cut.order.with(insteadOf, text)))) continue;
    throw new AuthoringError(
      where,
      `The distractor "${text}" passes in place of "${cut.order[insteadOf]}".`,
      "Add a check that it fails, or give the puzzle another distractor.",
    );
  }
}
