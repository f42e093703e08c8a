export { drafts, passes, puzzleOrders, puzzlePasses, workIdsOf } from "./records.ts";
export { checkAnswer, checksFor, tryCheck } from "./rules/checker.ts";
export type { Check, ChecksModule } from "./rules/checks.ts";
export { bringIn, isUnwritten, withoutTopLevel, type Earlier } from "./rules/earlier-answers.ts";
export { ANSWER_FILES, type ExerciseData } from "./rules/exercise.ts";
export { failureText, hitLimit, Interrupted, type Failure } from "./rules/failure.ts";
export { asOneFile } from "./rules/one-file.ts";
export { assemble, withinPuzzle, type Puzzle } from "./rules/parsons/puzzle.ts";
export { linesOf } from "./rules/printed.ts";
export { transcriptOf } from "./rules/result.ts";
export { show } from "./rules/values.ts";

/** What `stepbook/checks` exports, for checks that were not bundled with the site. */
export const loadChecksLibrary = (): Promise<object> => import("./rules/checks.ts");
