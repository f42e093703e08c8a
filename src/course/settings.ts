import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "astro/zod";
import { CONTENT, shownPath } from "./paths.ts";
import { parseYaml } from "./validate.ts";

/** First parts of addresses that belong to the site's own pages. */
const RESERVED = ["embed", "fixtures", "home", "lab", "pagefind", "play", "playground", "progress"];

const name = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, {
  error: ({ input }) => `"${String(input)}" must be lower-case letters, digits and hyphens.`,
});

function rejectRepeats(names: string[], context: z.RefinementCtx): void {
  const repeated = names.find((item, index) => names.indexOf(item) !== index);
  if (repeated) context.addIssue({ code: "custom", message: `"${repeated}" is listed twice.` });
}

const chapter = z.strictObject({
  id: name.refine((id) => !RESERVED.includes(id), {
    error: ({ input }) => `"${String(input)}" is the address of one of the site's own pages.`,
  }),
  title: z.string().min(1),
  summary: z.string().default(""),
  lessons: z.array(name).superRefine(rejectRepeats),
});

const schema = z.strictObject({
  version: z.literal(1),
  title: z.string().min(1),
  description: z.string().default(""),
  cpp: z.boolean().default(true),
  solutions: z.boolean().default(true),
  skipUnwritten: z.boolean().default(false),
  assignments: z.array(z.string()).superRefine(rejectRepeats).default([]),
  chapters: z.array(chapter).superRefine((chapters, context) => {
    const ids = chapters.map(({ id }) => id);
    rejectRepeats(ids, context);
  }),
});

export type Settings = z.infer<typeof schema>;

/** Read afresh on each call, so that the dev server follows edits. */
export function loadSettings(content: string = CONTENT): Settings {
  const path = join(content, "course.yaml");
  const fix = "Correct that setting. docs/settings.md lists them all.";
  return parseYaml(readFileSync(path, "utf8"), schema, shownPath(path), fix);
}
