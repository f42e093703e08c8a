import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "astro/zod";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { readContent, splitFrontmatter } from "../../../course/content-text.ts";
import { loadCourse } from "../../../course/course.ts";
import { lessonFolders, type Lesson } from "../../../course/lesson.ts";
import { checkMaths } from "../../../course/maths/set-maths.ts";
import { shownPath } from "../../../course/paths.ts";
import { parseYaml } from "../../../course/validate.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { inLanguage } from "../rules/one-language.ts";

const text = z.string().trim().min(1);

const frontmatter = z.strictObject({
  title: text,
  hints: z.array(text).min(1),
  /** The explanation for each file in mistakes/. */
  mistakes: z.record(z.string(), text).default({}),
  /** Text files that an answer may read, from the exercise's folder. */
  files: z.array(text).default([]),
  /** Exercises whose answers the student can bring in. */
  buildsOn: z.array(text).default([]),
  /** The player's view for a failing case. */
  view: text.optional(),
  optional: z.boolean().default(false),
  /** Whether its last hint is a Parsons puzzle. */
  parsons: z.boolean().default(false),
  /** What C++ readers get in place of the above. */
  cpp: z
    .strictObject({
      title: text.optional(),
      hints: z.array(text).min(1).optional(),
      mistakes: z.record(z.string(), text).default({}),
    })
    .prefault({}),
});

const UNWEIGHTED =
  "Remove it. An assignment in course.yaml gives points, and a check may have a weight.";

const ADVICE = {
  points: UNWEIGHTED,
  marks: UNWEIGHTED,
  weight: UNWEIGHTED,
  buildsOn: "List the ids of exercises, and nothing else: [find-largest].",
  files: "List the names of files, and nothing else: [words.txt].",
};

/** The folder `exercises/ID/` of a lesson, as its task.md describes it. */
export interface Exercise extends z.infer<typeof frontmatter> {
  /** Unique in the course, and the key of a student's saved work. */
  id: string;
  /** The id of its lesson. */
  lesson: string;
  folder: string;
  /** Markdown. */
  task: string;
  /** Those that it has a starter for, TypeScript first. */
  languages: LanguageName[];
}

export const EXTENSIONS: Record<LanguageName, string> = { typescript: ".ts", cpp: ".cpp" };

function readExercise(lesson: string, id: string, folder: string): Exercise {
  const where = shownPath(folder);
  if (!/^[a-z\d]+(-[a-z\d]+)*$/.test(id)) {
    const fix = "Name the folder with lower-case letters, digits and hyphens.";
    throw new AuthoringError(where, `"${id}" cannot be an exercise's id.`, fix);
  }
  const has = (name: string): boolean => existsSync(join(folder, name));
  const languages = (["typescript", "cpp"] as const).filter((each) =>
    has(`starter${EXTENSIONS[each]}`),
  );
  const sources = (languages.length > 0 ? languages : (["typescript"] as const)).flatMap((each) =>
    ["starter", "solution"].map((name) => name + EXTENSIONS[each]),
  );
  const required = ["task.md", ...sources, "checks.ts"];
  const missing = required.find((name) => !has(name));
  if (missing) {
    const fix = `Create it. Every exercise has ${required.join(", ")}.`;
    throw new AuthoringError(where, `There is no ${missing}.`, fix);
  }
  const path = join(folder, "task.md");
  const page = { path, text: readContent(path) };
  const { head, body: task } = splitFrontmatter(page.text);
  const fix = "Begin the file with a title and a list of hints, between two lines of ---.";
  const given = parseYaml(head, frontmatter, `${where}/task.md`, fix, ADVICE);
  for (const part of [task, ...given.hints, ...(given.cpp.hints ?? [])]) checkMaths(part, page);
  return { id, lesson, folder, task, languages, ...given };
}

/** What one language's readers are told. */
export function briefOf(
  { title, task, hints, cpp }: Exercise,
  language: LanguageName,
): Pick<Exercise, "title" | "task" | "hints"> {
  const own = language === "cpp" ? cpp : undefined;
  return {
    title: own?.title ?? title,
    task: inLanguage(task, language),
    hints: (own?.hints ?? hints).map((hint) => inLanguage(hint, language)).filter(Boolean),
  };
}

/** The id and folder of each exercise in a lesson's folder. */
export function exerciseFolders(lessonFolder: string): [string, string][] {
  const parent = join(lessonFolder, "exercises");
  return (existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => [name, join(parent, name)]);
}

/** Those in its folder, whether or not it shows them. */
export function lessonExercises(lesson: Pick<Lesson, "id" | "folder">): Exercise[] {
  return exerciseFolders(lesson.folder).map(([id, folder]) => readExercise(lesson.id, id, folder));
}

/** Every exercise of these lessons, which by default are those of the published book. */
export function loadExercises(
  lessons: Pick<Lesson, "id" | "folder">[] = loadCourse().lessons,
): Exercise[] {
  const exercises = lessons.flatMap(lessonExercises);
  for (const exercise of exercises) {
    const first = exercises.find(({ id }) => id === exercise.id);
    if (!first || first === exercise) continue;
    throw new AuthoringError(
      shownPath(exercise.folder),
      `The lesson ${first.lesson} has an exercise "${exercise.id}" too.`,
      "Rename one of the folders: work is saved under this id.",
    );
  }
  return exercises;
}

/** Every exercise in content/, whether or not this edition lists its lesson. */
export function writtenExercises(): Exercise[] {
  return loadExercises([...lessonFolders()].map(([id, folder]) => ({ id, folder })));
}
