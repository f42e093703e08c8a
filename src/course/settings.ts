import { existsSync } from "node:fs";
import { z } from "astro/zod";
import { AuthoringError } from "./authoring-error.ts";
import { readContent } from "./content-text.ts";
import { CONTENT, docsPath, settingsPath, shownPath } from "./paths.ts";
import { parseYaml } from "./validate.ts";

/** First parts of addresses that belong to the site's own pages. */
export const RESERVED = [
  "embed",
  "fixtures",
  "home",
  "lab",
  "marks",
  "offline",
  "pagefind",
  "play",
  "playground",
  "progress",
  "solutions",
  "words",
];

export const NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/;

const name = z.string().regex(NAME, {
  error: ({ input }) => `"${String(input)}" must be lower-case letters, digits and hyphens.`,
});

/** A lesson in the chapter's own folder, or any lesson by its id. */
const lesson = z
  .string()
  .refine((id) => id.split("/").every((part, at) => at < 2 && NAME.test(part)), {
    error: ({ input }) => `"${String(input)}" must be lower-case letters, digits and hyphens.`,
  });

function rejectRepeats(names: string[], context: z.RefinementCtx): void {
  const repeated = names.find((item, index) => names.indexOf(item) !== index);
  if (repeated) context.addIssue({ code: "custom", message: `"${repeated}" is listed twice.` });
}

/** With all that followed its colon deleted, YAML reads a setting as null. */
function orEmpty<T extends z.ZodType>(schema: T, empty: z.input<T>) {
  return z.preprocess((value) => (value === null ? empty : value), schema);
}

const listOf = (item: z.ZodString) => orEmpty(z.array(item).superRefine(rejectRepeats), []);

const optionalText = orEmpty(z.string(), "").default("");

/** A blank is refused, since a guess could publish the solutions. */
const onOrOff = z
  .preprocess((value) => {
    if (typeof value !== "string") return value;
    if (/^(true|yes|on)$/i.test(value)) return true;
    return /^(false|no|off)$/i.test(value) ? false : value;
  }, z.boolean())
  .default(true);

/** The one in which a reader starts. "C++" and "TypeScript" are taken as people write them. */
const language = z
  .preprocess(
    (value) => (typeof value === "string" ? value.toLowerCase().replace("c++", "cpp") : value),
    z.enum(["typescript", "cpp"]),
  )
  .default("typescript");

const chapter = z.strictObject({
  id: name
    .refine((id) => !RESERVED.includes(id), {
      error: ({ input }) => `"${String(input)}" is the address of one of the site's own pages.`,
    })
    .optional(),
  title: z.string().min(1),
  summary: optionalText,
  lessons: listOf(lesson),
});

const words = z.strictObject({
  lists: z.array(z.string()).min(1).superRefine(rejectRepeats).optional(),
  bird: z.string().optional(),
  modwordle: z.string().optional(),
  primes: z.string().optional(),
});

const menu = z.strictObject({ games: onOrOff, lab: onOrOff, marks: onOrOff });

const schema = z.strictObject({
  version: z.literal(1),
  title: z.string().min(1),
  description: optionalText,
  cpp: onOrOff,
  language,
  solutions: onOrOff,
  words: orEmpty(words, {}).default({}),
  menu: orEmpty(menu, {}).prefault({}),
  assignments: listOf(z.string()).optional(),
  chapters: z
    .array(chapter)
    .superRefine((chapters, context) => {
      const ids = chapters.flatMap(({ id }) => id ?? []);
      rejectRepeats(ids, context);
    })
    .optional(),
});

const ADVICE = {
  assignments:
    "List each as chapter/lesson, and nothing else: [projects/bird]. Due dates and points belong in your LMS.",
  lessons:
    "List the names of their folders, and nothing else: [bubble-sort, merge-sort]. A lesson's title is in its own index.mdx.",
  lists: "List the names of files, and nothing else: [Common.txt].",
};

export type Settings = z.infer<typeof schema>;

/** Read afresh on each call, so that the dev server follows edits. */
export function loadSettings(content: string = CONTENT): Settings {
  const path = settingsPath(content);
  if (!existsSync(path)) {
    const fix = "Create it with `stepbook init`, or correct STEPBOOK_SETTINGS.";
    throw new AuthoringError(shownPath(path), "This settings file does not exist.", fix);
  }
  const fix = `Write it as ${docsPath("settings.md")} shows.`;
  const settings = parseYaml(readContent(path), schema, shownPath(path), fix, ADVICE);
  if (settings.cpp || settings.language !== "cpp") return settings;
  const problem = "It says language: cpp, but cpp: false leaves C++ out of the book.";
  throw new AuthoringError(shownPath(path), problem, "Remove one of the two.");
}
