import type { Course } from "../../../course/course.ts";
import { languagesOf, wordingsOf } from "../../../course/languages.ts";
import { loadGlossary } from "../../glossary/build/index.ts";
import type { ListedTerms } from "../rules/find.ts";

/** The glossary, with all that a result shows of each term's lesson. */
export function listTerms(course: Course): ListedTerms {
  const glossary = loadGlossary(course);
  const listed: ListedTerms = {};
  for (const language of languagesOf({}, course.settings)) {
    listed[language] = course.chapters.flatMap(({ title: chapter, lessons }) =>
      lessons.flatMap((lesson) => {
        const title = wordingsOf(lesson, "title", course.settings)[language];
        const own = glossary[language]?.filter(({ lessonId }) => lessonId === lesson.id) ?? [];
        return own.map((term) => ({ ...term, title, chapter }));
      }),
    );
  }
  return listed;
}
