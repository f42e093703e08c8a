import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isSeq, parseDocument, stringify, type YAMLMap, type YAMLSeq } from "yaml";
import { readContent } from "./content-text.ts";
import { exerciseIdsIn, tagsIn } from "./lesson-tree.ts";
import { CONTENT, ROOT, settingsPath } from "./paths.ts";

/** "gnome-sort" gives "Gnome sort". */
export function titleOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}

function edit(path: string, change: (text: string) => string): void {
  writeFileSync(path, change(readContent(path)));
}

function copyTemplate(kind: string, folder: string, titled: string, title: string): void {
  cpSync(join(ROOT, "scripts", "templates", kind), folder, { recursive: true });
  const line = stringify({ title }, { lineWidth: 0 }).trimEnd();
  edit(join(folder, titled), (text) => text.replace("title: TITLE", () => line));
}

/** Puts a lesson at the end of its chapter, and keeps the file's comments. */
function withLesson(settings: string, id: string, lesson: string): string {
  const document = parseDocument(settings);
  const chapters = document.get("chapters") as YAMLSeq<YAMLMap>;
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
