/** An assignment as plain data. The site publishes all of it, so none of it gives an answer away. */
import type { LanguageName } from "../../../machine/request.ts";
import type { ExerciseData, Puzzle } from "../../exercise/index.ts";

export interface LateRule {
  /** Of the points that the assignment is out of. */
  percent: number;
  /** Whether it is taken again for each day begun. */
  isDaily: boolean;
  /** Work that is later than this earns nothing. */
  days?: number;
}

export interface Due {
  /** An ISO instant. */
  at: string;
  /** An IANA name, or an offset such as +05:30. */
  zone: string;
}

export type Form = "work" | "source";

export interface Assignment {
  id: string;
  title: string;
  summary: string;
  outOf: number;
  parts: Part[];
  /** Those in which it may be answered. */
  languages: LanguageName[];
  due?: Due;
  late?: LateRule;
  /** The forms in which a student may hand it in, the usual one first. */
  forms: Form[];
}

export interface Part {
  kind: "exercise" | "puzzle" | "question";
  /** An exercise's own, or the course-wide id of a cell. */
  id: string;
  title: string;
  /** The id of its lesson. */
  lesson: string;
  /** Where a student does it, for `link`. */
  path: string;
  points: number;
  /** The name under which its source is handed in. A part may share that of its `whole`. */
  files: Partial<Record<LanguageName, string>>;
  /** Those in which the assignment takes it. */
  languages: LanguageName[];
  /** One for each of those. A question has none. */
  versions: Version[];
  hasHiddenChecks: boolean;
}

export interface Version {
  data: ExerciseData;
  starter: string;
  /** The part whose program holds this one's functions, and so answers it too. */
  whole?: Whole;
  puzzle?: Puzzle;
}

export interface Whole {
  id: string;
  file: string;
  starter: string;
  modules: ExerciseData["modules"];
  /** Those of the smaller part's for which it has a place. */
  functions: string[];
}

/** An assignment as the home page and Progress list it. */
export interface AssignmentLink {
  path: string;
  title: string;
  /** Its points, and when it is due. */
  terms: string;
  summary: string;
}

/** To the hundredth, as gradebooks keep them. */
export const roundPoints = (points: number): number => Math.round(points * 100) / 100;

export const sumOfPoints = (items: { points: number }[]): number =>
  roundPoints(items.reduce((sum, { points }) => sum + points, 0));

export const pointsInWords = (points: number): string =>
  `${points} ${points === 1 ? "point" : "points"}`;
