/** Parts that are a lesson's `<Question>` or `<Parsons>`, named as chapter/lesson/id. */
import type { SetAssignment } from "../../../course/assignments.ts";
import type { Course } from "../../../course/course.ts";
import { languagesOf } from "../../../course/languages.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { puzzleCells } from "../../../course/puzzle-cells.ts";
import { puzzleWithheldFor } from "../../../course/withheld.ts";
import { adviseOnUnknown } from "../../../library/nearest.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { LANGUAGE_NAMES } from "../../../ui/language.ts";
import {
  briefOf,
  exerciseData,
  loadExercises,
  puzzleOf,
  starterOf,
} from "../../exercise/build/index.ts";
import { questionsIn } from "../../prediction/build/index.ts";
import type { Part } from "../rules/assignment.ts";
import type { Fault } from "./fault.ts";

const LONGEST_TITLE = 80;

type Found = Pick<Part, "kind" | "title" | "versions" | "languages">;

const shortened = (text: string): string =>
  text.length <= LONGEST_TITLE ? text : `${text.slice(0, LONGEST_TITLE).replace(/\s+\S*$/, "")}…`;

function questionIn(lesson: Lesson, name: string, languages: LanguageName[]): Found | undefined {
  const asked = languages.flatMap((language) =>
    questionsIn(lesson, language)
      .filter(({ id, only = language }) => id === name && only === language)
      .map(({ text }) => ({ language, text })),
  );
  if (asked.length === 0) return undefined;
  const title = `Question: ${shortened(asked[0].text || name)}`;
  return { kind: "question", title, versions: [], languages: asked.map((each) => each.language) };
}

function puzzleIn(
  lesson: Lesson,
  id: string,
  languages: LanguageName[],
  { lessons, settings }: Course,
  fault: Fault,
): Found | undefined {
  const cells = puzzleCells([[lesson.id, lesson.folder]]).filter((cell) => cell.id === id);
  if (new Set(cells.map((cell) => cell.exercise)).size > 1)
    throw fault(
      `has the part "${id}", which is a different exercise in each language.`,
      "Give the two puzzles different ids.",
    );
  const exercise = loadExercises(lessons).find((each) => each.id === cells[0]?.exercise);
  const taken = languages.filter(
    (each) => exercise?.languages.includes(each) && cells.some(({ only = each }) => only === each),
  );
  if (!exercise || taken.length === 0) return undefined;
  const spoilt = puzzleWithheldFor(exercise.id, settings);
  if (spoilt)
    throw fault(
      `has the puzzle "${id}", whose lines would give away an answer to the assignment "${spoilt}".`,
      `Set the puzzle or the exercise "${exercise.id}" and those tied to it, but not both.`,
    );
  return {
    kind: "puzzle",
    title: `Puzzle: ${briefOf(exercise, taken[0]).title}`,
    languages: taken,
    versions: taken.map((language) => ({
      data: exerciseData(exercise, language),
      starter: starterOf(exercise, language),
      puzzle: puzzleOf(exercise, language),
    })),
  };
}

export function cellPart(
  id: string,
  set: SetAssignment,
  languages: LanguageName[],
  course: Course,
  fault: Fault,
): Part {
  const [lessonId, name] = id.split(/\/(?=[^/]*$)/);
  const lesson = course.lessons.find((each) => each.id === lessonId);
  if (!lesson)
    throw fault(
      `has the part "${id}", but the course has no lesson ${lessonId}.`,
      "Name a question or a puzzle as chapter/lesson/id, and list its lesson under chapters.",
    );
  const known = [
    ...questionsIn(lesson, languages[0]).map((each) => `${lessonId}/${each.id}`),
    ...puzzleCells([[lesson.id, lesson.folder]]).map((each) => each.id),
  ];
  if (!known.includes(id))
    throw fault(
      `has the part "${id}", but that lesson has no such <Question> or <Parsons>.`,
      known.length > 0 ? adviseOnUnknown(id, known) : "Add one to it, or drop the part.",
    );
  if (set.parts[id].file || set.hiddenChecks?.includes(id))
    throw fault(
      `gives "${id}" a file or hidden checks, which only an exercise can have.`,
      "Give it just its points.",
    );
  const written = languagesOf(lesson, course.settings);
  const isUsual = (each: LanguageName) => Number(each === course.settings.language);
  const wanted = languages
    .filter((each) => written.includes(each))
    .sort((a, b) => isUsual(b) - isUsual(a));
  const found = questionIn(lesson, name, wanted) ?? puzzleIn(lesson, id, wanted, course, fault);
  if (!found)
    throw fault(
      `has the part "${id}", which cannot be done in ${LANGUAGE_NAMES[languages[0]]}.`,
      "Drop the part, or change the assignment's languages.",
    );
  return {
    ...found,
    id,
    lesson: lessonId,
    path: `/${lessonId}/#cell-${name}`,
    points: set.parts[id].points,
    files: {},
    hasHiddenChecks: false,
  };
}
