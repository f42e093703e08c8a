/** The assignments that a course sets: its own, and those of the book's that it names. */
import { join } from "node:path";
import { z } from "astro/zod";
import { nearest } from "../library/nearest.ts";
import {
  ASSIGNMENT_ADVICE,
  writtenAssignment,
  type WrittenAssignment,
} from "./assignment-settings.ts";
import { AuthoringError } from "./authoring-error.ts";
import { readContent } from "./content-text.ts";
import { BOOK, CONTENT, docsPath, settingsPath, shownPath } from "./paths.ts";
import type { Settings } from "./settings.ts";
import { titleOf } from "./syllabus.ts";
import { parseYaml } from "./validate.ts";

/** As the settings give it. features/assignment/ finds its parts in the lessons. */
export interface SetAssignment extends WrittenAssignment {
  title: string;
  parts: NonNullable<WrittenAssignment["parts"]>;
  solutions: boolean;
  /** Whether it is only on show, so that a course which lacks a part just leaves it out. */
  example: boolean;
}

function booksAssignments(): WrittenAssignment[] {
  const path = join(BOOK, "assignments.yaml");
  const fix = `Write it as ${docsPath("assignments.md")} shows.`;
  const schema = z.array(writtenAssignment);
  return parseYaml(readContent(path), schema, shownPath(path), fix, ASSIGNMENT_ADVICE);
}

function completed(
  own: WrittenAssignment,
  book: WrittenAssignment[],
  where: string,
): SetAssignment {
  const {
    id,
    title = titleOf(id),
    parts = {},
    ...rest
  } = {
    ...(own.parts ? undefined : book.find((each) => each.id === own.id)),
    ...own,
  };
  if (Object.keys(parts).length === 0) {
    const ids = book.map((each) => each.id);
    const meant = nearest(id, ids);
    const fix = meant
      ? `Write "${meant}", which is one of the book's, or list its parts.`
      : `List its parts, or set one of the book's: ${ids.join(", ")}.`;
    throw new AuthoringError(where, `The assignment "${id}" has no parts.`, fix);
  }
  const example = rest.example === true && !rest.due;
  return { ...rest, id, title, parts, example, solutions: rest.solutions ?? example };
}

/** `links` are the ids of lessons. Settings that list no chapters or assignments show the book's. */
export function assignmentsOf(
  { assignments: listed, chapters }: Settings,
  content: string = CONTENT,
): { links: string[]; assignments: SetAssignment[] } {
  const book = booksAssignments();
  const items = listed ?? (chapters ? [] : book.map(({ id }) => ({ id, example: true })));
  const isLink = (item: string) => !book.some(({ id }) => id === item);
  const where = shownPath(settingsPath(content));
  return {
    links: items.flatMap((item) => (typeof item === "string" && isLink(item) ? item : [])),
    assignments: items.flatMap((item) => {
      if (typeof item !== "string") return completed(item, book, where);
      return isLink(item) ? [] : completed({ id: item }, book, where);
    }),
  };
}
