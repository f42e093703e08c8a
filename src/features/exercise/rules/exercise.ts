import type { LanguageName } from "../../../machine/request.ts";

/** The name of a student's file in messages and traces. */
export const ANSWER_FILES: Record<LanguageName, string> = {
  typescript: "main.ts",
  cpp: "main.cpp",
};

export const isAnswerFile = (file: string): boolean => Object.values(ANSWER_FILES).includes(file);

/** What the checker needs of an exercise in one language, besides its checks. None of it gives the answer away. */
export interface ExerciseData {
  id: string;
  language: LanguageName;
  /** Helper files that an answer may import or include. */
  modules: Record<string, string>;
  /** Text files that an answer may read. */
  files: Record<string, string>;
  /** The explanation of each known mistake, by its name. */
  mistakes: Record<string, string>;
  /** In C++: the starter's header for each function, to show to a student who has changed it. */
  prototypes?: Record<string, string>;
}
