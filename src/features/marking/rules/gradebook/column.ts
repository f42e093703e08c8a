import type { Assignment } from "../../../assignment/index.ts";
import { fold } from "../names.ts";
import type { Gradebook } from "./gradebook.ts";

/** Where an assignment's points go. */
export interface Column {
  title: string;
  /** Absent for one that the gradebook does not have yet. */
  at?: number;
}

/** Canvas writes "Bird (812)", and Moodle "Assignment: Bird (Real)". */
const bareTitle = (title: string): string =>
  fold(title.replace(/ \((\d+|Real)\)$/i, "").replace(/^(Assignment|Quiz): /i, ""));

export const columnTitles = ({ header, marks }: Gradebook): string[] =>
  marks.map((at) => header[at]);

/** `chosen` is the instructor's word. Where that is needed and missing, this gives the question. */
export function columnFor(
  gradebook: Gradebook,
  { id, title }: Assignment,
  chosen?: string,
): Column | { question: string } {
  const { header, marks, kind } = gradebook;
  if (kind === "worksheet" && marks.length === 1) return { title: header[marks[0]], at: marks[0] };
  const exact = marks.filter((at) => header[at] === chosen);
  const wanted = chosen === undefined ? [fold(title), fold(id)] : [fold(chosen)];
  const found =
    exact.length > 0 ? exact : marks.filter((at) => wanted.includes(bareTitle(header[at])));
  if (found.length === 1) return { title: header[found[0]], at: found[0] };
  const isNew = kind !== "worksheet" && (chosen ?? title) === title;
  if (found.length === 0 && isNew) return { title };
  const offered = (found.length > 0 ? found : marks).map((at) => `“${header[at]}”`).join(", ");
  const fault = chosen && found.length === 0 ? `The gradebook has no column “${chosen}”. ` : "";
  return {
    question: `${fault}Which column takes the points? It has ${offered || "none for marks"}.`,
  };
}

/** What an instructor should know before importing into this column. */
export function columnNotes(gradebook: Gradebook, { title, at }: Column, outOf: number): string[] {
  if (at === undefined)
    return [
      `The gradebook has no column “${title}”, so the CSV adds one. You can choose one that it has instead.`,
    ];
  const theirs = gradebook.outOf[at]?.trim() ?? "";
  return theirs && Number(theirs.replace(",", ".")) !== outOf
    ? [
        `“${title}” is out of ${theirs} in the gradebook, but these marks are out of ${outOf}. They are not scaled.`,
      ]
    : [];
}
