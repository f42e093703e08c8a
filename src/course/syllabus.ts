/** Which lessons a course lists, and under which headings. */
import { AuthoringError } from "./authoring-error.ts";
import { BOOK, settingsPath, shownPath } from "./paths.ts";
import { loadSettings, type Settings } from "./settings.ts";

export interface ListedChapter {
  id: string;
  title: string;
  summary: string;
  /** Ids, such as "sorting/bubble-sort". */
  lessons: string[];
}

/** "gnome-sort" gives "Gnome sort". */
export function titleOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}

function asListed(chapters: NonNullable<Settings["chapters"]>, where: string): ListedChapter[] {
  const listed = chapters.map(({ id, lessons, ...rest }, index) => {
    const bare = lessons.find((lesson) => !lesson.includes("/"));
    if (!id && bare) {
      const fix = `Write it with its folder, as in sorting/${bare}, or give the chapter that id.`;
      throw new AuthoringError(where, `"${rest.title}" lists "${bare}", but has no id.`, fix);
    }
    const ids = lessons.map((lesson) => (lesson.includes("/") ? lesson : `${id}/${lesson}`));
    return { ...rest, id: id ?? String(index + 1), lessons: ids };
  });
  const all = listed.flatMap(({ lessons }) => lessons);
  const repeated = all.find((id, index) => all.indexOf(id) !== index);
  if (!repeated) return listed;
  throw new AuthoringError(where, `"${repeated}" is listed twice.`, "Keep it in one place.");
}

/** The book's chapters, with each of the other `written` lessons at the end of its own. */
function wholeBook(written: string[]): ListedChapter[] {
  const chapters = asListed(loadSettings(BOOK).chapters ?? [], shownPath(settingsPath(BOOK)));
  for (const lesson of written) {
    if (chapters.some(({ lessons }) => lessons.includes(lesson))) continue;
    const [id] = lesson.split("/");
    const chapter = chapters.find((each) => each.id === id);
    if (chapter) chapter.lessons.push(lesson);
    else chapters.push({ id, title: titleOf(id), summary: "", lessons: [lesson] });
  }
  return chapters;
}

/** Settings with no `chapters` take the whole book. */
export function syllabusOf(
  { chapters }: Settings,
  written: string[],
  where: string,
): ListedChapter[] {
  return chapters ? asListed(chapters, where) : wholeBook(written);
}
