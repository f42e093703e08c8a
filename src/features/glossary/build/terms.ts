/** A lesson defines the terms that it teaches in the terms.yaml beside it. */
import { z } from "astro/zod";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { readContent } from "../../../course/content-text.ts";
import type { Course } from "../../../course/course.ts";
import { LANGUAGES, languagesOf, placedNodes } from "../../../course/languages.ts";
import { lessonPage, slugOf } from "../../../course/lesson-tree.ts";
import { lessonFiles, type Lesson } from "../../../course/lesson.ts";
import { docsPath, shownPath } from "../../../course/paths.ts";
import { onOrOff } from "../../../course/setting-kinds.ts";
import type { Settings } from "../../../course/settings.ts";
import { parseYaml } from "../../../course/validate.ts";
import { adviseOnUnknown } from "../../../library/nearest.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { LANGUAGE_NAMES } from "../../../ui/language.ts";
import type { Glossary, Term } from "../rules/term.ts";

const text = z.string().trim().min(1);

const entry = z.strictObject({
  means: text,
  section: text.optional(),
  cpp: z.strictObject({ means: text, section: text }).partial().optional(),
  only: z.enum(LANGUAGES).optional(),
  also: z.array(text).default([]),
  search: z.array(text).default([]),
  everywhere: onOrOff.optional(),
});

const LIST = 'Write a list, with quotes round any symbols: [segfault, "new[]"].';
const ADVICE = { also: LIST, search: LIST };

/** Outside code, as Markdown sets a lesson's. */
const withCurlyQuotes = (words: string): string =>
  words.replace(
    /`[^`]*`|(?<=^|[\s(])(["'])|(["'])/g,
    (code, opening?: string, closing?: string) => {
      if (opening) return opening === '"' ? "“" : "‘";
      if (closing) return closing === '"' ? "”" : "’";
      return code;
    },
  );

const idOf = (name: string): string =>
  encodeURIComponent(
    name
      .toLowerCase()
      .replace(/['’()]/g, "")
      .replace(/\s+/g, "-"),
  ).replaceAll("%", "");

function termsIn(
  path: string,
  lesson: Lesson,
  reader: LanguageName,
  settings: Pick<Settings, "cpp">,
): Term[] {
  const where = shownPath(path);
  const fix = `Write it as ${docsPath("glossary.md")} shows.`;
  const entries = parseYaml(readContent(path), z.record(text, entry), where, fix, ADVICE);
  const languages = languagesOf(lesson, settings);
  // A lesson in one language is in that language for every reader.
  const language = languages.includes(reader) ? reader : languages[0];
  const headings = placedNodes(lessonPage(lesson))
    .filter(({ node, only = language }) => node.type === "heading" && only === language)
    .map(({ node }) => slugOf(node));

  return Object.entries(entries)
    .filter(([, { only = language }]) => only === language)
    .map(([name, given]) => {
      const { means, section } = { ...given, ...(language === "cpp" && given.cpp) };
      const anchor = section?.replace(/^#/, "");
      if (anchor !== undefined && !headings.includes(anchor)) {
        const problem = `"${name}" names the section "${anchor}", but ${lesson.id} has no such heading in ${LANGUAGE_NAMES[language]}.`;
        throw new AuthoringError(where, problem, adviseOnUnknown(anchor, headings));
      }
      return {
        id: idOf(name),
        name: withCurlyQuotes(name),
        definition: withCurlyQuotes(means),
        otherNames: given.also.map(withCurlyQuotes),
        searchWords: given.search,
        everywhere: given.everywhere,
        lessonId: lesson.id,
        section: anchor,
        about: language === reader ? undefined : language,
      };
    });
}

/** The terms that a lesson teaches to a reader of one language. A course's file adds to the book's. */
export function termsOf(
  lesson: Lesson,
  reader: LanguageName,
  settings: Pick<Settings, "cpp">,
): Term[] {
  const terms = lessonFiles(lesson, "terms.yaml").flatMap((path) =>
    termsIn(path, lesson, reader, settings),
  );
  return [...new Map(terms.map((term) => [term.id, term])).values()];
}

/** The terms of a course's lessons, in reading order. Of two with one name, the first stands. */
export function loadGlossary({
  lessons,
  settings,
}: Pick<Course, "lessons" | "settings">): Glossary {
  return Object.fromEntries(
    languagesOf({}, settings).map((reader) => {
      const terms = lessons.flatMap((lesson) => termsOf(lesson, reader, settings));
      return [reader, [...Map.groupBy(terms, ({ id }) => id).values()].map(([first]) => first)];
    }),
  );
}
