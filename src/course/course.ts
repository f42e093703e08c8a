import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { AuthoringError } from "./authoring-error.ts";
import { readLesson, type Lesson } from "./lesson.ts";
import { nearest } from "../library/nearest.ts";
import { CONTENT, settingsPath, shownPath } from "./paths.ts";
import { loadSettings, type Settings } from "./settings.ts";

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
  /** Those that the home page offers directly. */
  assignments: Lesson[];
  /** Ids of real lessons that this edition lacks. A link to one becomes plain text. */
  leftOut: string[];
}

/** The id of every lesson folder, listed in the settings or not. */
export function writtenLessonIds(content: string = CONTENT): string[] {
  return readdirSync(content, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => readdirSync(join(content, name)).map((lesson) => `${name}/${lesson}`))
    .filter((id) => existsSync(join(content, id, "index.mdx")));
}

function fixForUnwritten(id: string, written: string[]): string {
  const [chapter, name] = id.split("/");
  const namesake = written.find((other) => other.endsWith(`/${name}`));
  if (namesake) {
    return `A chapter's id is the folder of its lessons. List it under "${namesake.split("/")[0]}", or move content/${namesake}/ into content/${chapter}/.`;
  }
  const meant = nearest(id, written);
  const correct = meant ? `Correct it to "${meant.split("/")[1]}"` : "Correct its name";
  return `${correct}, write the lesson, or take it off the list.`;
}

export function loadCourse(content: string = CONTENT): Course {
  const settings = loadSettings(content);
  const settingsFile = shownPath(settingsPath(content));
  const written = writtenLessonIds(content);
  const listed = settings.chapters.flatMap(({ id, lessons }) => lessons.map((l) => `${id}/${l}`));
  const unwritten = listed.find((id) => !written.includes(id));
  if (unwritten) {
    throw new AuthoringError(
      settingsFile,
      `The lesson "${unwritten}" is listed, but content/${unwritten}/index.mdx does not exist.`,
      fixForUnwritten(unwritten, written),
    );
  }

  const chapters = settings.chapters
    .map((chapter) => ({
      ...chapter,
      lessons: chapter.lessons
        .map((lesson) => `${chapter.id}/${lesson}`)
        .map((id) => readLesson(id, join(content, id))),
    }))
    .filter(({ lessons }) => lessons.length > 0)
    .map((chapter, index) => ({ ...chapter, number: index + 1 }));

  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  const leftOut = written.filter((id) => !listed.includes(id));
  const assignments = findLessons({ lessons, leftOut }, settings.assignments, settingsFile);
  return { settings, chapters, lessons, assignments, leftOut };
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
