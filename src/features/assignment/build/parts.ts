import type { SetAssignment } from "../../../course/assignments.ts";
import type { Course } from "../../../course/course.ts";
import { nearest } from "../../../library/nearest.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { LANGUAGE_NAMES } from "../../../ui/language.ts";
import {
  briefOf,
  earlierFor,
  exerciseData,
  EXTENSIONS,
  shownIn,
  starterOf,
  writtenExercises,
  type Exercise,
  type Shown,
} from "../../exercise/build/index.ts";
import type { Part, Version, Whole } from "../rules/assignment.ts";
import { cellPart } from "./cell-parts.ts";
import type { Fault } from "./fault.ts";

function findExercise(id: string, written: Exercise[], course: Course, fault: Fault): Shown {
  const homes = written.filter((each) => each.id === id).map((each) => each.lesson);
  const lesson = course.lessons.find((each) => homes.includes(each.id));
  const shown = lesson && shownIn(lesson, course.settings).find((each) => each.id === id);
  if (shown) return shown;
  if (lesson)
    throw fault(
      `has the part "${id}", which ${lesson.id} does not show.`,
      "Show it, or drop the part.",
    );
  if (homes.length > 0)
    throw fault(
      `has the part "${id}", whose lesson is not in the course.`,
      `List ${homes[0]} under chapters.`,
    );
  const ids = written.map((each) => each.id);
  const meant = nearest(id, ids);
  const fix = meant
    ? `Write "${meant}".`
    : "Name an exercise by its id, and a question or a puzzle as chapter/lesson/id.";
  throw fault(`has the part "${id}", but there is no such exercise.`, fix);
}

/** The parts, in the order in which they are set. */
export function partsOf(
  set: SetAssignment,
  languages: LanguageName[],
  course: Course,
  fault: Fault,
): Part[] {
  const written = writtenExercises();
  const ids = Object.keys(set.parts);
  const exercises = ids
    .filter((id) => !id.includes("/"))
    .map((id) => findExercise(id, written, course, fault));
  const stemOf = ({ id }: Exercise): string => set.parts[id].file ?? id;
  const sharesFile = (a: Exercise, b: Exercise) =>
    stemOf(a).toLowerCase() === stemOf(b).toLowerCase();

  /** Of several, the one whose file it shares, or else the last. */
  function wholeOf(exercise: Shown): Shown | undefined {
    const later = exercises.filter(({ buildsOn }) => buildsOn.includes(exercise.id));
    return later.findLast((each) => sharesFile(each, exercise)) ?? later.at(-1);
  }

  function wholeIn(language: LanguageName, exercise: Shown): Whole | undefined {
    const whole = wholeOf(exercise);
    if (!whole?.languages.includes(language)) return undefined;
    return {
      id: whole.id,
      file: stemOf(whole) + EXTENSIONS[language],
      starter: starterOf(whole, language),
      modules: exerciseData(whole, language).modules,
      functions: earlierFor(whole, [exercise], language).flatMap(({ functions }) => functions),
    };
  }

  function requireOneProgram(exercise: Shown): void {
    const sharing = exercises.filter((each) => sharesFile(each, exercise));
    const holdsAll = (whole: Shown) =>
      sharing.every(
        (each) => each === whole || (wholeOf(each) === whole && stemOf(each) === stemOf(whole)),
      );
    if (sharing.some(holdsAll)) return;
    throw fault(
      `gives the file "${stemOf(exercise)}" to ${sharing.map(({ id }) => id).join(" and ")}, which are separate programs.`,
      "Give each its own name. Parts can share a file only with one that builds on them all.",
    );
  }

  return ids.map((id) => {
    const exercise = exercises.find((each) => each.id === id);
    if (!exercise) return cellPart(id, set, languages, course, fault);
    const { lesson } = exercise;
    requireOneProgram(exercise);
    const taken = exercise.languages.filter((each) => languages.includes(each));
    if (taken.length === 0) {
      const problem = `has the part "${id}", which cannot be done in ${LANGUAGE_NAMES[languages[0]]}.`;
      throw fault(problem, "Drop the part, or change the assignment's languages.");
    }
    const versions = taken.map((language): Version => ({
      data: exerciseData(exercise, language),
      starter: starterOf(exercise, language),
      whole: wholeIn(language, exercise),
    }));
    const first = taken.find((each) => each === course.settings.language) ?? taken[0];
    return {
      kind: "exercise",
      id,
      title: briefOf(exercise, first).title,
      lesson,
      path: `/${lesson}/#exercise-${id}`,
      points: set.parts[id].points,
      files: Object.fromEntries(taken.map((each) => [each, stemOf(exercise) + EXTENSIONS[each]])),
      languages: taken,
      versions,
      hasHiddenChecks: set.hiddenChecks?.includes(id) ?? false,
    };
  });
}
