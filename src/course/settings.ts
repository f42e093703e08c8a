import { existsSync } from "node:fs";
import { z } from "astro/zod";
import { ASSIGNMENT_ADVICE, listedAssignments } from "./assignment-settings.ts";
import { AuthoringError } from "./authoring-error.ts";
import { readContent } from "./content-text.ts";
import { CONTENT, docsPath, settingsPath, shownPath } from "./paths.ts";
import {
  listOf,
  name,
  NAME,
  language,
  onOrOff,
  optionalText,
  orEmpty,
  rejectRepeats,
} from "./setting-kinds.ts";
import { parseYaml } from "./validate.ts";

export { NAME };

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

/** A lesson in the chapter's own folder, or any lesson by its id. */
const lesson = z
  .string()
  .refine((id) => id.split("/").every((part, at) => at < 2 && NAME.test(part)), {
    error: ({ input }) => `"${String(input)}" must be lower-case letters, digits and hyphens.`,
  });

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

const onByDefault = onOrOff.default(true);

const menu = z.strictObject({ games: onByDefault, lab: onByDefault, marks: onByDefault });

const schema = z.strictObject({
  version: z.literal(1),
  title: z.string().min(1),
  description: optionalText,
  cpp: onByDefault,
  /** The one in which a reader starts. */
  language: language.default("typescript"),
  solutions: onByDefault,
  words: orEmpty(words, {}).default({}),
  menu: orEmpty(menu, {}).prefault({}),
  assignments: listedAssignments.optional(),
  chapters: z
    .array(chapter)
    .superRefine((chapters, context) => {
      const ids = chapters.flatMap(({ id }) => id ?? []);
      rejectRepeats(ids, context);
    })
    .optional(),
});

const ADVICE = {
  ...ASSIGNMENT_ADVICE,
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
