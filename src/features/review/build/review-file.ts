/** Reads the review.yaml beside a lesson. docs/review.md describes it. */
import { dirname } from "node:path";
import { z } from "astro/zod";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { readContent } from "../../../course/content-text.ts";
import { LANGUAGES, languagesOf } from "../../../course/languages.ts";
import { lessonFiles, type Lesson } from "../../../course/lesson.ts";
import { docsPath, shownPath } from "../../../course/paths.ts";
import { twinName } from "../../../course/program.ts";
import type { Settings } from "../../../course/settings.ts";
import { parseYaml } from "../../../course/validate.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { ASKS } from "../rules/readings.ts";

const text = z.string().min(1);
const whole = z.int().min(-9999).max(9999);
const size = z.int().min(1).max(32);
const only = z.enum(LANGUAGES).optional();

const draw = z
  .strictObject({
    from: whole,
    to: whole,
    length: z.union([size, z.tuple([size, size])]),
    rows: size,
    sorted: z.union([z.boolean(), z.literal("halves")]),
    repeats: z.boolean(),
    among: text,
    missingFrom: text,
  })
  .partial();

const method = z.strictObject({
  file: text,
  simple: z.boolean().optional(),
  call: text,
  ask: z.enum(ASKS),
  at: text.optional(),
  decidedAt: text.optional(),
  reply: text,
});

const mistake = method.partial().extend({ edit: z.record(text, z.string()).optional() });

const question = method.extend({
  topic: text,
  taughtAt: text,
  prompt: text,
  draw: z.record(z.string().regex(/^[A-Za-z]\w*$/), draw),
  showCode: z.boolean().optional(),
  region: text.optional(),
  view: text.optional(),
  mistakes: z.array(mistake.extend({ reply: text, only, cpp: mistake.optional() })),
});

const cellTopic = z.union([text, z.strictObject({ topic: text, taughtAt: text })]);

const reviewFile = z.strictObject({
  topics: z.record(text, cellTopic).default({}),
  questions: z
    .array(
      question.extend({
        id: z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "use small letters, digits and hyphens."),
        only,
        cpp: question.partial().optional(),
      }),
    )
    .default([]),
});

export type WrittenDraw = z.infer<typeof draw>;
export type WrittenMethod = z.infer<typeof method> & Pick<z.infer<typeof mistake>, "edit">;

/** A question of the file, as one language's readers have it. */
export interface WrittenKind extends Omit<z.infer<typeof question>, "mistakes"> {
  /** Course-wide, and the same in both languages. No cell's id has four parts. */
  id: string;
  /** Where its programs are looked for. */
  place: Pick<Lesson, "id" | "folder">;
  /** Each with all that it takes from the question. */
  mistakes: WrittenMethod[];
  fail: (problem: string, fix: string) => AuthoringError;
}

/** What one of the lesson's own predictions or questions is about. */
export interface WrittenTopic {
  topic: string;
  taughtAt: string;
  fail: WrittenKind["fail"];
}

const readReviewFile = (path: string): z.infer<typeof reviewFile> =>
  parseYaml(readContent(path), reviewFile, shownPath(path), `See ${docsPath("review.md")}.`);

function kindsIn(lesson: Lesson, path: string, language: LanguageName): WrittenKind[] {
  const where = shownPath(path);
  const { questions } = readReviewFile(path);
  const isCpp = language === "cpp";
  const isOffered = ({ only = language }: { only?: LanguageName }) => only === language;
  const inLanguage = (file: string): string => (isCpp ? twinName(file) : file);

  return questions.filter(isOffered).map(({ id, cpp, ...shared }, at, all) => {
    const name = `Question "${id}"${isCpp ? ", in C++" : ""}`;
    const fail = (problem: string, fix: string) =>
      new AuthoringError(where, `${name}: ${problem}`, fix);
    if (all.findIndex((other) => other.id === id) !== at)
      throw fail("another has the same id.", "Rename the newer one.");
    const own = { ...shared, ...(isCpp && cpp) };
    const mistakes = own.mistakes.filter(isOffered).map((given) => {
      const { file = own.file, ...rest } = { ...given, ...(isCpp && given.cpp) };
      const { call, ask, at, decidedAt } = own;
      const simple = own.simple && file === own.file;
      return { call, ask, at, decidedAt, simple, ...rest, file: inLanguage(file) };
    });
    const [file, place] = [inLanguage(own.file), { id: where, folder: dirname(path) }];
    return { ...own, id: `${lesson.id}/review/${id}`, file, place, mistakes, fail };
  });
}

/** A course's review.yaml adds to that of a lesson which it takes from the book. */
const reviewFiles = (lesson: Lesson): string[] => lessonFiles(lesson, "review.yaml");

export const hasGeneratedQuestions = (lesson: Lesson): boolean =>
  reviewFiles(lesson).some((path) => readReviewFile(path).questions.length > 0);

/** By the id of the cell. */
export function topicsOf(lesson: Lesson): Map<string, WrittenTopic> {
  const topics = new Map<string, WrittenTopic>();
  for (const path of reviewFiles(lesson)) {
    for (const [id, given] of Object.entries(readReviewFile(path).topics)) {
      const fail = (problem: string, fix: string) =>
        new AuthoringError(shownPath(path), `The topic of "${id}": ${problem}`, fix);
      const named = typeof given === "string" ? { topic: given, taughtAt: `cell-${id}` } : given;
      topics.set(id, { ...named, fail });
    }
  }
  return topics;
}

export function kindsOf(lesson: Lesson, language: LanguageName, settings: Settings): WrittenKind[] {
  if (!languagesOf(lesson, settings).includes(language)) return [];
  const kinds = reviewFiles(lesson).flatMap((path) => kindsIn(lesson, path, language));
  return [...new Map(kinds.map((kind) => [kind.id, kind])).values()];
}
