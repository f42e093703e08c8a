/** How `assignments` is written in a course's settings. */
import { z } from "astro/zod";
import { readDue } from "./due-time.ts";
import { language, name, onOrOff, orEmpty, rejectRepeats } from "./setting-kinds.ts";

export interface LateRule {
  /** Of the points that the assignment is out of. */
  percent: number;
  /** Whether it is taken again for each day begun. */
  isDaily: boolean;
  /** Work that is later than this earns nothing. */
  days?: number;
}

const LATE =
  /^-?(\d+(?:\.\d+)?) ?(?:%|per ?cent)(?: off)?( ?(?:a|per|each|\/) ?day)?(?:,?(?: for)?(?: up to)? ([1-9]\d*) days?)?\.?$/i;

function readLateRule(text: string): LateRule {
  if (/^not accepted\.?$/i.test(text)) return { percent: 100, isDaily: false };
  const [, percent, daily, days] = LATE.exec(text) ?? [];
  if (Number(percent) <= 100)
    return { percent: Number(percent), isDaily: !!daily, days: days ? Number(days) : undefined };
  throw new Error('Write it as "20%", "10% a day", "10% a day for 3 days" or "not accepted".');
}

/** A value in words, which `read` makes sense of or says how to mend. */
const phrase = <T>(read: (text: string) => T) =>
  z.union([z.string(), z.number(), z.boolean()]).transform((input, context) => {
    try {
      return read(String(input).trim());
    } catch (error) {
      context.addIssue({ code: "custom", input, message: (error as Error).message });
      return z.NEVER;
    }
  });

const points = phrase((text) => {
  const number = /^(\d{1,6}(?:\.\d\d?)?)(?: ?(?:points?|pts?|marks?))?$/i.exec(text)?.[1];
  if (number) return Number(number);
  throw new Error(`Points are a number such as 10 or 7.5, and "${text}" is not.`);
});

/** Each language adds its own extension. An LMS may change any other character. */
const file = phrase((text) => {
  const stem = text.replace(/\.(cpp|ts)$/i, "");
  if (/^[a-z\d][\w-]{0,59}$/i.test(stem)) return stem;
  throw new Error("Name it with letters, digits, hyphens and underscores, as in hw3A.cpp.");
});

const partInFull = z.strictObject({ points, file: file.optional() });

const part = z.preprocess(
  (value) => (typeof value === "object" && value !== null ? value : { points: value }),
  partInFull,
);

const oneOrMore = <T extends z.ZodType>(item: T) =>
  z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(item));

export const writtenAssignment = z.strictObject({
  id: name,
  title: z.string().min(1).optional(),
  summary: z.string().optional(),
  due: phrase(readDue).optional(),
  late: phrase(readLateRule).optional(),
  languages: oneOrMore(language).optional(),
  handIn: z.enum(["work", "source"]).optional(),
  parts: z.record(z.string(), part).optional(),
  /** The parts that have some. It is said here because the files are not where the site is built. */
  hiddenChecks: orEmpty(oneOrMore(z.string()), []).optional(),
  solutions: onOrOff.optional(),
  /** One that is only on show keeps its solutions, until it is given a due time. */
  example: onOrOff.optional(),
});

export type WrittenAssignment = z.infer<typeof writtenAssignment>;

/** Text is the id of a lesson, or of one of the book's assignments. */
export const listedAssignments = orEmpty(
  z.array(z.union([z.string(), writtenAssignment])).superRefine((items, context) =>
    rejectRepeats(
      items.map((item) => (typeof item === "string" ? item : item.id)),
      context,
    ),
  ),
  [],
);

const PARTS = "Under parts, give each exercise's id and its points, with no hyphen: bird-sort: 15.";

export const ASSIGNMENT_ADVICE = {
  assignments:
    'Begin each with a hyphen: "- id: bird" to set one, or "- projects/bird" for a link.',
  parts: PARTS,
  points: PARTS,
  zone: "Put the zone after the time: due: 2027-03-05 23:59 America/New_York.",
  lesson: "Give the assignment an id, and list the lesson's exercises as its parts.",
};
