import type { LanguageName } from "../../../machine/request.ts";
import { keyOf, parseRecord, readData } from "../../../storage/record.ts";
import type { Store } from "../../../storage/store.ts";
import { answersOf, predictions, type Answer } from "../../prediction/index.ts";

/** Something that a quiz can ask: a kind of generated question, or a question in a lesson. */
export interface Idea {
  /** Under which its answers are saved. */
  id: string;
  /** Ideas of one lesson may share a topic. */
  topic: string;
  /** Where in its lesson it is taught. */
  anchor: string;
  /** Set for a generated one, which has no cell in the lesson. */
  isGenerated?: true;
  /** The one language whose readers have it, if they do not all. */
  only?: LanguageName;
}

/** The course as review sees it: only chapters and lessons that have ideas. */
export interface ReviewChapter {
  id: string;
  title: string;
  lessons: { id: string; title: Record<LanguageName, string>; ideas: Idea[] }[];
}

export interface PlacedIdea extends Idea {
  chapter: string;
  lesson: { id: string; title: string };
}

export function ideasFor(chapters: ReviewChapter[], language: LanguageName): PlacedIdea[] {
  return chapters.flatMap((chapter) =>
    chapter.lessons.flatMap(({ id, title, ideas }) =>
      ideas
        .filter(({ only = language }) => only === language)
        .map((idea) => ({ ...idea, chapter: chapter.id, lesson: { id, title: title[language] } })),
    ),
  );
}

export const pathOf = ({ lesson, anchor }: PlacedIdea): string => `/${lesson.id}/#${anchor}`;

/** An idea's answers, oldest first. */
export type History = (idea: Idea) => Answer[];

export const historyIn =
  (store: Store | undefined): History =>
  ({ id }) => {
    // Damage is left for the question itself to report.
    const record = readData(predictions, parseRecord(store?.text(keyOf(predictions, id))));
    return record ? answersOf(record) : [];
  };
