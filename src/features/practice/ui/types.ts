import type { LanguageName } from "../../../machine/request.ts";
import type { TaskName } from "../rules/tasks.ts";

export interface Program {
  file: string;
  source: string;
}

export interface AlgorithmProps {
  task: TaskName;
  size: number;
  /** The algorithm's file, in each of the lesson's languages. */
  programs: Partial<Record<LanguageName, Program>>;
}

export interface PointerProps {
  task: "pointers";
  /** One for each round. */
  programs: Program[];
}

export type PracticeProps = (AlgorithmProps | PointerProps) & {
  /** Course-wide, and for ever: the result is saved under it. */
  id: string;
};
