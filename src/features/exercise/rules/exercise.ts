/** The name of a student's file in messages and traces. */
export const ANSWER_FILE = "main.ts";

/** What the checker needs of an exercise, besides its checks. None of it gives the answer away. */
export interface ExerciseData {
  id: string;
  /** Helper files that an answer may import. */
  modules: Record<string, string>;
  /** Text files that an answer may read. */
  files: Record<string, string>;
  /** The explanation of each known mistake, by its name. */
  mistakes: Record<string, string>;
}
