/** An exercise's puzzle, from its solution or from the author's own `parsons.ts` or `parsons.cpp`. */
import { join } from "node:path";
import { AuthoringError } from "../../../../course/authoring-error.ts";
import { shownPath } from "../../../../course/paths.ts";
import { hasFile } from "../../../../course/program.ts";
import { splitRegions } from "../../../../course/regions.ts";
import type { LanguageName } from "../../../../machine/request.ts";
import {
  changedStatements,
  drawDistractors,
  frameOf,
  shuffled,
  type Cut,
} from "../../rules/parsons/cut.ts";
import { shapeProblem, type Puzzle } from "../../rules/parsons/puzzle.ts";
import { statementsIn } from "../../rules/parsons/statements.ts";
import { EXTENSIONS, type Exercise } from "../exercises.ts";
import { readAnswer, readAnswers } from "../files.ts";

const [FEWEST_LINES, MOST_LINES] = [3, 20];
const REGION = "lines";
const DISTRACTOR = /^\s*\/\/\s*#distractor\b\s*(.*?)\s*$/;

export function puzzleFile(exercise: Exercise, language: LanguageName): string {
  const own = `parsons${EXTENSIONS[language]}`;
  return hasFile(exercise, own) ? own : `solution${EXTENSIONS[language]}`;
}

export function cutPuzzle(exercise: Exercise, language: LanguageName): Cut {
  const file = puzzleFile(exercise, language);
  const where = shownPath(join(exercise.folder, file));
  const { source, regions } = splitRegions(readAnswer(exercise, file), where);
  const region = regions.get(REGION);
  const gap = region
    ? statementsIn(source).filter(({ from }) => from + 1 >= region.from && from < region.to)
    : changedStatements(source, readAnswer(exercise, `starter${EXTENSIONS[language]}`));
  const order = gap.map(({ text }) => text);
  const fix = `In parsons${EXTENSIONS[language]}, write a right answer with ${FEWEST_LINES} to ${MOST_LINES} lines, in whole blocks, between "// #region ${REGION}" and "// #endregion".`;
  if (order.length < FEWEST_LINES || order.length > MOST_LINES)
    throw new AuthoringError(where, `Its puzzle would have ${order.length} lines.`, fix);
  if (shapeProblem(order))
    throw new AuthoringError(where, "The braces in its puzzle's lines do not match.", fix);

  const written = source.split("\n").flatMap((line, at) => {
    const text = DISTRACTOR.exec(line)?.[1];
    if (text === undefined) return [];
    const insteadOf = gap.findLastIndex(({ to }) => to <= at);
    const follows = source.split("\n").slice(gap[insteadOf]?.to, at);
    if (text && insteadOf >= 0 && follows.every((each) => DISTRACTOR.test(each)))
      return { text, insteadOf };
    throw new AuthoringError(
      where,
      `"${line.trim()}" stands in for none of the puzzle's lines.`,
      "Write the wrong line after #distractor, just under the right one.",
    );
  });
  const mistakes = [...readAnswers(exercise, "mistakes", language).values()];
  const { before, after, indent } = frameOf(source, gap);
  return {
    before,
    after: after.filter((line) => !DISTRACTOR.test(line)),
    indent,
    order,
    distractors: written.length > 0 ? written : drawDistractors(order, mistakes),
  };
}

export const puzzleOf = (exercise: Exercise, language: LanguageName): Puzzle =>
  shuffled(cutPuzzle(exercise, language), exercise.id);
