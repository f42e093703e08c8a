export { quizzes } from "./records.ts";
export type { ReviewChapter } from "./rules/ideas.ts";
