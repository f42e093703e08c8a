export type { HandedIn } from "./rules/answers.ts";
export {
  roundPoints,
  sumOfPoints,
  type Assignment,
  type AssignmentLink,
  type LateRule,
  type Part,
  type Version,
} from "./rules/assignment.ts";
export { HIDDEN_FOLDER, hiddenFilesOf } from "./rules/hidden-checks.ts";
export { lateRuleInWords, pointsAfterLateRule } from "./rules/late.ts";
export { checksByPart, exerciseOf } from "./rules/part-checks.ts";
export { scorePart, type PartChecks, type Score, type ScoredCheck } from "./rules/score.ts";
