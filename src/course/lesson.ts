import { join } from "node:path";
import { z } from "astro/zod";
import { readContent, splitFrontmatter } from "./content-text.ts";
import { shownPath } from "./paths.ts";
import { parseYaml } from "./validate.ts";

const frontmatter = z.strictObject({
  title: z.string().min(1),
  description: z.string().min(1),
  /** Ids of the lessons that a project builds on. */
  needs: z.array(z.string()).default([]),
});

const ADVICE = { needs: "List each as chapter/lesson, and nothing else: [sorting/bubble-sort]." };

export interface Lesson extends z.infer<typeof frontmatter> {
  /** "sorting/bubble-sort". The lesson's address is `/${id}/`. */
  id: string;
  /** The absolute path of the folder that holds its index.mdx. */
  folder: string;
}

export function readLesson(id: string, folder: string): Lesson {
  const path = join(folder, "index.mdx");
  const { head } = splitFrontmatter(readContent(path));
  const fix = "Begin the file with a title and a description, between two lines of ---.";
  return { id, folder, ...parseYaml(head, frontmatter, shownPath(path), fix, ADVICE) };
}

/** The lesson in which a component is being drawn. Call it as `currentLesson(Astro)`. */
export function currentLesson(astro: { locals: { lesson?: Lesson } }): Lesson {
  const { lesson } = astro.locals;
  if (!lesson) throw new Error("Set Astro.locals.lesson before using a lesson's components.");
  return lesson;
}
