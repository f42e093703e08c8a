import type { LanguageName } from "../../../machine/request.ts";
import type { TaskName } from "../rules/tasks.ts";

export interface PracticeProps {
  /** Course-wide, and for ever: the result is saved under it. */
  id: string;
  task: TaskName;
  size: number;
  /** The algorithm's file, in each of the lesson's languages. */
  programs: Partial<Record<LanguageName, { file: string; source: string }>>;
}
