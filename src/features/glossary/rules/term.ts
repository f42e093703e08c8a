import type { LanguageName } from "../../../machine/request.ts";

/** A term as one language's readers have it. */
export interface Term {
  /** Its anchor in the glossary. */
  id: string;
  /** Words in brackets tell two senses apart: "heap (memory)". */
  name: string;
  /** Code stands between backticks. */
  definition: string;
  otherNames: string[];
  /** What else a reader might type to find it. */
  searchWords: string[];
  /** Whether its names have this sense in every lesson. Default: those of several words do. */
  everywhere?: boolean;
  lessonId: string;
  /** The anchor of the heading under which it is taught. */
  section?: string;
  /** The language that it is about, if that is not the reader's. */
  about?: LanguageName;
}

/** For each language that the book offers. */
export type Glossary = Partial<Record<LanguageName, Term[]>>;

/** As a lesson would write them. */
export const namesOf = ({ name, otherNames }: Pick<Term, "name" | "otherNames">): string[] => [
  name.replace(/ \(.*\)$/, ""),
  ...otherNames,
];

/** Whether a name can be trusted to mean this term wherever it stands, as "key" cannot. */
export const hasOneSense = ({ everywhere }: Term, name: string): boolean =>
  everywhere ?? name.includes(" ");

/** Where it is taught, from the book's root. */
export const pathOf = ({ lessonId, section }: Term): string =>
  `/${lessonId}/${section ? `#${section}` : ""}`;

export interface Version {
  term: Term;
  /** The one language whose readers have it so, if they do not all. */
  only?: LanguageName;
}

/** Every term, once if all readers have it alike and otherwise once for each, in alphabetical order. */
export function versionsOf(glossary: Glossary): Version[] {
  const languages = Object.keys(glossary) as LanguageName[];
  const all = languages.flatMap((only) => (glossary[only] ?? []).map((term) => ({ term, only })));
  return [...Map.groupBy(all, ({ term }) => JSON.stringify(term)).values()]
    .flatMap((alike): Version[] =>
      alike.length === languages.length ? [{ term: alike[0].term }] : alike,
    )
    .sort((a, b) => a.term.name.localeCompare(b.term.name, "en-GB"));
}
