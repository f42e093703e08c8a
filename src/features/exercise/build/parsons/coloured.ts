import type { LanguageName } from "../../../../machine/request.ts";
import { highlightLines } from "../../../../player/code/highlight.ts";
import { languageOfFile } from "../../../../player/code/language.ts";
import { ANSWER_FILES } from "../../rules/exercise.ts";
import { bracesIn } from "../../rules/parsons/statements.ts";
import type { ColouredPuzzle } from "../../ui/parsons/types.ts";
import type { Exercise } from "../exercises.ts";
import { puzzleOf } from "./read.ts";

/** Of the fixed lines it shows those round the gap, out to a blank line between declarations. */
export async function colouredPuzzle(
  exercise: Exercise,
  language: LanguageName,
): Promise<ColouredPuzzle> {
  const puzzle = puzzleOf(exercise, language);
  const colour = (code: string) => highlightLines(code, languageOfFile(ANSWER_FILES[language]));
  const fixed = [...puzzle.before, ...puzzle.after];
  const gap = puzzle.before.length;
  const breaks = [...fixed.keys()].filter(
    (at) => fixed[at].trim() === "" && bracesIn(fixed.slice(0, at).join("\n")).open === 0,
  );
  const from = (breaks.findLast((at) => at < gap) ?? -1) + 1;
  const to = breaks.find((at) => at >= gap);
  const html = await colour(fixed.join("\n"));
  // Each is coloured by itself, or its colours could tell what stands before it.
  const lines = puzzle.lines.map(async (line) => [line, (await colour(line)).join("\n")] as const);
  return {
    ...puzzle,
    html: {
      before: html.slice(from, gap),
      after: html.slice(gap, to),
      lines: Object.fromEntries(await Promise.all(lines)),
    },
  };
}
