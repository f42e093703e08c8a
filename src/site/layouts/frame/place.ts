import type { Section } from "../../../course/sections.ts";

/** Where in the book a page stands, for the navigation to mark. */
export interface Place {
  lessonId: string;
  headings: Section[];
}
