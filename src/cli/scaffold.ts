import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isSeq, parseDocument, stringify, type YAMLMap, type YAMLSeq } from "yaml";
import { readContent } from "../course/content-text.ts";
import { exerciseIdsIn, tagsIn } from "../course/lesson-tree.ts";
import { BOOK, CONTENT, PACKAGE, settingsPath } from "../course/paths.ts";
import { titleOf } from "../course/syllabus.ts";

export const TEMPLATES = join(PACKAGE, "src", "cli", "templates");

function edit(path: string, change: (text: string) => string): void {
  writeFileSync(path, change(readContent(path)));
}

function copyTemplate(kind: string, folder: string, titled: string, title: string): void {
  cpSync(join(TEMPLATES, kind), folder, { recursive: true });
  const line = stringify({ title }, { lineWidth: 0 }).trimEnd();
  edit(join(folder, titled), (text) => text.replace("title: TITLE", () => line));
}

/** Puts a lesson at the end of its chapter, and keeps the file's comments. */
function withLesson(settings: string, id: string, lesson: string): string {
  const document = parseDocument(settings);
  const chapters = document.get("chapters") as YAMLSeq<YAMLMap> | undefined;
  // With no chapters, every lesson is listed.
  if (!chapters) return settings;
  const listed: unknown[] = chapters.items.flatMap((each) => each.toJSON().lessons ?? []);
  if (listed.includes(`${id}/${lesson}`)) return settings;
  const chapter = chapters.items.find((each) => each.get("id") === id);
  const lessons = chapter?.get("lessons");
  if (!chapter) {
    const added = document.createNode({ id, title: titleOf(id), lessons: [lesson] });
    chapters.add(Object.assign(added as YAMLMap, { spaceBefore: true }));
  } else if (!isSeq(lessons)) chapter.set("lessons", [lesson]);
  else if (!lessons.toJSON().includes(lesson)) lessons.add(lesson);
  return document.toString({ lineWidth: 100, flowCollectionPadding: false });
}

/** Writes a working lesson, and lists it in the settings. */
export function createLesson(id: string, title: string, content = CONTENT): void {
  const [chapter, lesson] = id.split("/");
  copyTemplate("lesson", join(content, id), "index.mdx", title);
  edit(settingsPath(content), (text) => withLesson(text, chapter, lesson));
}

/** Copies a lesson of the book into the course, with the files that its chapter shares. */
export function copyLesson(id: string): void {
  const chapter = dirname(id);
  const shared = readdirSync(join(BOOK, chapter), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => join(chapter, name));
  for (const name of [id, ...shared])
    cpSync(join(BOOK, name), join(CONTENT, name), { recursive: true, force: false });
}

/** Writes a working exercise, and shows it at the end of its lesson, above any summary. */
export function createExercise(lesson: string, id: string, title: string, content = CONTENT): void {
  copyTemplate("exercise", join(content, lesson, "exercises", id), "task.md", title);
  const tag = `<Exercise id="${id}" />`;
  const path = join(content, lesson, "index.mdx");
  edit(path, (text) => {
    if (exerciseIdsIn({ path, text }).includes(id)) return text;
    const summary = tagsIn({ path, text }, "Remember")[0]?.position?.start.offset;
    return summary === undefined
      ? `${text.trimEnd()}\n\n${tag}\n`
      : `${text.slice(0, summary)}${tag}\n\n${text.slice(summary)}`;
  });
}
