import type { Term } from "../../../src/features/glossary/index.ts";

export const term = (name: string, more: Partial<Term> = {}): Term => ({
  id: name,
  name,
  definition: "",
  otherNames: [],
  searchWords: [],
  lessonId: "a/one",
  ...more,
});
