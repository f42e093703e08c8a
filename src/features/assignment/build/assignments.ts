/** Finds the parts of a course's assignments in its lessons. */
import type { SetAssignment } from "../../../course/assignments.ts";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { loadCourse, type Course } from "../../../course/course.ts";
import { languagesOf } from "../../../course/languages.ts";
import { settingsPath, shownPath } from "../../../course/paths.ts";
import { sumOfPoints, type Assignment, type Form, type Part } from "../rules/assignment.ts";
import type { Fault } from "./fault.ts";
import { partsOf } from "./parts.ts";

/** Source files are the usual form where they have been given names. */
function formsOf(set: SetAssignment, parts: Part[], fault: Fault): Form[] {
  const fileless = parts.find(({ files }) => Object.keys(files).length === 0);
  if (fileless && set.handIn === "source")
    throw fault(`is handed in as source, but "${fileless.id}" has none.`, "Write handIn: work.");
  if (fileless || set.handIn) return [set.handIn ?? "work"];
  return Object.values(set.parts).every(({ file }) => file)
    ? ["source", "work"]
    : ["work", "source"];
}

function assignmentOf(set: SetAssignment, course: Course): Assignment {
  const { id, title, summary = "", due, late, hiddenChecks = [] } = set;
  const fault: Fault = (problem, fix) =>
    new AuthoringError(shownPath(settingsPath()), `The assignment "${id}" ${problem}`, fix);
  if (course.lessons.some((lesson) => lesson.id === `assignments/${id}`))
    throw fault("has the address of a lesson.", "Give it another id.");
  const offered = languagesOf(set, course.settings);
  if (offered.length === 0)
    throw fault("takes no language that the course has.", "Correct its languages, or cpp: false.");
  const stray = hiddenChecks.find((each) => !Object.hasOwn(set.parts, each));
  if (stray !== undefined) {
    const fix = `List only its parts there: ${Object.keys(set.parts).join(", ")}.`;
    throw fault(`has "${stray}" under hiddenChecks, but not under parts.`, fix);
  }
  const parts = partsOf(set, offered, course, fault);
  const outOf = sumOfPoints(parts);
  if (outOf === 0) throw fault("is worth no points.", "Give some to one of its parts.");
  const used = offered.filter((language) =>
    parts.some((part) => part.languages.includes(language)),
  );
  const languages = used.length > 0 ? used : offered;
  const forms = formsOf(set, parts, fault);
  return { id, title, summary, outOf, parts, languages, due, late, forms };
}

export function loadAssignments(course: Course = loadCourse()): Assignment[] {
  return course.assignments.flatMap((set) => {
    try {
      return assignmentOf(set, course);
    } catch (error) {
      // A course may have changed or left out the lessons of one that it never asked for.
      if (set.example && error instanceof AuthoringError) return [];
      throw error;
    }
  });
}
