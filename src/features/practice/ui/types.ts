import type { TaskName } from "../rules/tasks.ts";

export interface PracticeProps {
  /** Course-wide, and for ever: the result is saved under it. */
  id: string;
  task: TaskName;
  size: number;
  /** The algorithm's file. */
  source: string;
}
