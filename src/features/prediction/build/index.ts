export { questionsIn } from "./question.ts";
