export { useAnswers } from "./use-answers.ts";
export { Predict } from "./Predict.tsx";
export { Question } from "./Question.tsx";
