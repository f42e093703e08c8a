/** What an autograder's zip holds of the course, besides the engine. */
import type { Assignment } from "../../assignment/index.ts";

export const HOMEWORK_FILE = "homework.json";

export interface Homework {
  assignment: Assignment;
  /** The text of the hidden checks' files, by name. */
  hidden: Record<string, string>;
}

/** A part's checks, with all that they import from the course. */
export const CHECKS_FOLDER = "checks";
