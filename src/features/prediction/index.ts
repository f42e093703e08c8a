export { predictions, readPrediction } from "./records.ts";
export { answersOf, askedAgain, latestAnswer, withAnswer } from "./rules/answers.ts";
export type { Answer, Prediction } from "./rules/answers.ts";
