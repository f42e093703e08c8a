import type { LanguageName } from "../machine/request.ts";
import { placedTags } from "./languages.ts";
import { lessonPage } from "./lesson-tree.ts";
import { lessonFolders } from "./lesson.ts";

export interface PuzzleCell {
  /** Course-wide: the lesson's id, then the cell's. */
  id: string;
  exercise: string;
  /** The one language whose readers see it, if they do not all. */
  only?: LanguageName;
}

/** The `<Parsons>` tags of these lessons, each given as its id and folder: by default, of all. */
export function puzzleCells(lessons: Iterable<[string, string]> = lessonFolders()): PuzzleCell[] {
  return [...lessons].flatMap(([lesson, folder]) => {
    const page = lessonPage({ folder });
    // A draft that cannot yet be parsed is no concern of other lessons.
    if (!page.text.includes("<Parsons")) return [];
    return placedTags(page, "Parsons").map(({ given, only }) => {
      const exercise = given.get("exercise") ?? "";
      return { id: `${lesson}/${given.get("id") ?? exercise}`, exercise, only };
    });
  });
}
