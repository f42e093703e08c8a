import type { ViewName } from "../../../../player/views/registry.ts";
import type { ExerciseData } from "../../rules/exercise.ts";
import type { Puzzle } from "../../rules/parsons/puzzle.ts";

export interface ColouredPuzzle extends Puzzle {
  html: {
    /** Only the fixed lines that are shown: those next to the gap. */
    before: string[];
    after: string[];
    /** By their text. */
    lines: Record<string, string>;
  };
}

export interface PuzzleProps {
  /** Under which the order is saved. */
  id: string;
  data: ExerciseData;
  puzzle: ColouredPuzzle;
  view?: ViewName;
}

/** A line to choose from, by its text, or one in the program, by its index. */
export type Source = string | number;
