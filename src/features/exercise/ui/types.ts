import type { Earlier } from "../rules/earlier-answers.ts";
import type { ExerciseData } from "../rules/exercise.ts";
import type { Outcome, Problem } from "../../../trace/outcome.ts";
import type { ViewName } from "../../../player/views/registry.ts";

export interface Titled {
  id: string;
  title: string;
}

export interface ExerciseProps {
  data: ExerciseData;
  title: string;
  starter: { source: string; lines: string[] };
  buildsOn: (Titled & Earlier)[];
  /** Whether the page holds it in the other language too. */
  isPaired: boolean;
  view?: ViewName;
  /** Absent if the solution is withheld. */
  solutionUrl?: string;
  /** Of the puzzle that is its last hint, if it has one and its solution is not withheld. */
  puzzleUrl?: string;
}

/** A press of one of the buttons, with the code as it then stood. Each press is a new object. */
export interface Action {
  kind: "check" | "run" | "solution" | "bring-in";
  code: string;
}

/** What a panel tells the exercise about its action. */
export interface Report {
  /** For screen readers. */
  announcement: string;
  /** To mark in the editor. */
  found?: Pick<Outcome, "problems" | "warnings">;
}

export interface PanelProps extends ExerciseProps {
  action: Action;
  /** The code as it stands now. */
  code: string;
  onReport: (report: Report) => void;
  /** Puts the caret at a place in the code. */
  onLocate: (problem: Problem) => void;
  /** Replaces the code in a way that the student can undo. */
  onReplace: (code: string) => void;
}
