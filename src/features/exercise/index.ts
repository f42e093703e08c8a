export { drafts, passes, workIdsOf } from "./records.ts";
export { checkAnswer } from "./rules/checker.ts";
export type { ChecksModule } from "./rules/checks.ts";
export { ANSWER_FILES, type ExerciseData } from "./rules/exercise.ts";
export { hitLimit, type Failure } from "./rules/failure.ts";
export { linesOf } from "./rules/printed.ts";
export { transcriptOf } from "./rules/result.ts";
export { show } from "./rules/values.ts";
