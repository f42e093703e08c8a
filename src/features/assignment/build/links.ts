import type { Course } from "../../../course/course.ts";
import { pointsInWords, type AssignmentLink } from "../rules/assignment.ts";
import { timeInWords } from "../rules/due.ts";
import { loadAssignments } from "./assignments.ts";

export function assignmentLinks(course: Course): AssignmentLink[] {
  return loadAssignments(course).map(({ id, title, summary, outOf, due }) => {
    const terms = pointsInWords(outOf) + (due ? `, due ${timeInWords(due.at, due.zone)}` : "");
    return { path: `/assignments/${id}/`, title, terms, summary: `${summary} ${terms}.`.trim() };
  });
}
