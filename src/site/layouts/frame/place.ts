import type { MarkdownHeading } from "astro";

/** Where in the book a page stands, for the navigation to mark. */
export interface Place {
  lessonId: string;
  headings: MarkdownHeading[];
}
