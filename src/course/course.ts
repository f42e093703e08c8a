import { assignmentsOf, type SetAssignment } from "./assignments.ts";
import { AuthoringError } from "./authoring-error.ts";
import { languagesOf } from "./languages.ts";
import { lessonFolders, readLesson, type Lesson } from "./lesson.ts";
import { nearest } from "../library/nearest.ts";
import { CONTENT, settingsPath, shownPath } from "./paths.ts";
import { loadSettings, type Settings } from "./settings.ts";
import { syllabusOf } from "./syllabus.ts";

export interface Chapter {
  id: string;
  number: number;
  title: string;
  summary: string;
  lessons: Lesson[];
}

/** The book as it is published: only lessons that are both listed and written. */
export interface Course {
  settings: Settings;
  chapters: Chapter[];
  /** In reading order. */
  lessons: Lesson[];
  /** Those that the home page offers directly, among the assignments. */
  assignedLessons: Lesson[];
  assignments: SetAssignment[];
  /** Ids of real lessons that this edition lacks. A link to one becomes plain text. */
  leftOut: string[];
  /** What an instructor should know, though the course can be built. */
  warnings: string[];
}

function fixForUnwritten(id: string, written: string[]): string {
  const [, name] = id.split("/");
  const namesake = written.find((other) => other.endsWith(`/${name}`));
  if (namesake) return `Write "${namesake}": a lesson's address is its folder, under any heading.`;
  const meant = nearest(id, written);
  const correct = meant ? `Correct it to "${meant.split("/")[1]}"` : "Correct its name";
  return `${correct}, write the lesson, or take it off the list.`;
}

export function loadCourse(content: string = CONTENT): Course {
  const settings = loadSettings(content);
  const settingsFile = shownPath(settingsPath(content));
  const folders = lessonFolders(content);
  const written = [...folders.keys()];
  const syllabus = syllabusOf(settings, written, settingsFile);
  const listed = syllabus.flatMap(({ lessons }) => lessons);
  const unwritten = listed.find((id) => !written.includes(id));
  if (unwritten) {
    throw new AuthoringError(
      settingsFile,
      `The lesson "${unwritten}" is listed, but content/${unwritten}/index.mdx does not exist.`,
      fixForUnwritten(unwritten, written),
    );
  }

  const chapters = syllabus
    .map((chapter) => ({
      ...chapter,
      lessons: chapter.lessons
        .map((id) => readLesson(id, folders.get(id) ?? ""))
        .filter((lesson) => languagesOf(lesson, settings).length > 0),
    }))
    .filter(({ lessons }) => lessons.length > 0)
    .map((chapter, index) => ({ ...chapter, number: index + 1 }));

  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  const leftOut = written.filter((id) => !lessons.some((lesson) => lesson.id === id));
  const { links, assignments } = assignmentsOf(settings, content);
  const assignedLessons = findLessons({ lessons, leftOut }, links, settingsFile);
  const warnings = lessons.flatMap(({ id, needs }) => {
    const hidden = needs.filter((needed) => leftOut.includes(needed)).join(", ");
    return hidden ? `${settingsFile}: ${id} builds on what the course leaves out: ${hidden}.` : [];
  });
  return { settings, chapters, lessons, assignedLessons, assignments, leftOut, warnings };
}

/** Those of the lessons named that this edition has. `where` is what named them. */
export function findLessons(
  { lessons, leftOut }: Pick<Course, "lessons" | "leftOut">,
  ids: string[],
  where: string,
): Lesson[] {
  return ids
    .filter((id) => !leftOut.includes(id))
    .map((id) => {
      const lesson = lessons.find((candidate) => candidate.id === id);
      if (lesson) return lesson;
      throw new AuthoringError(
        where,
        `There is no lesson "${id}".`,
        "Name a lesson by its chapter and folder, such as sorting/bubble-sort.",
      );
    });
}

/** The course, read once for each page however many components ask: `currentCourse(Astro)`. */
export function currentCourse(astro: { locals: { course?: Course } }): Course {
  return (astro.locals.course ??= loadCourse());
}
