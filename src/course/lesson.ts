import { existsSync, globSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { z } from "astro/zod";
import { readContent, splitFrontmatter } from "./content-text.ts";
import { CONTENT, contentFolders, IS_INSTALLED, shownPath } from "./paths.ts";
import { parseYaml } from "./validate.ts";

const frontmatter = z.strictObject({
  title: z.string().min(1),
  description: z.string().min(1),
  /** Those in which every cell must work. Without it, a cell has C++ only if that happens to work. */
  languages: z
    .array(z.enum(["typescript", "cpp"]))
    .min(1)
    .optional(),
  /** For the C++ reader. */
  cpp: z
    .strictObject({ title: z.string().min(1), description: z.string().min(1) })
    .partial()
    .optional(),
  /** Ids of the lessons that a project builds on. */
  needs: z.array(z.string()).default([]),
  /** The game that a project builds, whose page then links to it. */
  game: z.enum(["bird", "modwordle", "mastermind"]).optional(),
  /** The anchor of a section for readers who know C++, to which the editor sends them. */
  cppPrimer: z.string().min(1).optional(),
});

const ADVICE = {
  languages: "Write [typescript, cpp], [typescript] or [cpp].",
  needs: "List each as chapter/lesson, and nothing else: [sorting/bubble-sort].",
};

export interface Lesson extends z.infer<typeof frontmatter> {
  /** "sorting/bubble-sort". The lesson's address is `/${id}/`. */
  id: string;
  /** The absolute path of the folder that holds its index.mdx. */
  folder: string;
}

/** Every lesson's folder by its id, listed in the settings or not. A course's replace the book's. */
export function lessonFolders(content: string = CONTENT): Map<string, string> {
  const found = contentFolders(content).flatMap((root) =>
    globSync("*/*/index.mdx", { cwd: root })
      .sort()
      .map((page) => [dirname(page).replace(sep, "/"), join(root, dirname(page))] as const),
  );
  return new Map(found.filter(([id], at) => found.findIndex(([other]) => other === id) === at));
}

export function readLesson(id: string, folder: string): Lesson {
  const path = join(folder, "index.mdx");
  const { head } = splitFrontmatter(readContent(path));
  const fix = "Begin the file with a title and a description, between two lines of ---.";
  return { id, folder, ...parseYaml(head, frontmatter, shownPath(path), fix, ADVICE) };
}

/** A lesson's file of this name, and then the course's own if the lesson is taken from the book. */
export function lessonFiles({ id, folder }: Lesson, name: string): string[] {
  const folders = new Set([folder, IS_INSTALLED ? join(CONTENT, id) : folder]);
  return [...folders].map((each) => join(each, name)).filter((path) => existsSync(path));
}

/** The lesson in which a component is being drawn. Call it as `currentLesson(Astro)`. */
export function currentLesson(astro: { locals: { lesson?: Lesson } }): Lesson {
  const { lesson } = astro.locals;
  if (!lesson) throw new Error("Set Astro.locals.lesson before using a lesson's components.");
  return lesson;
}
