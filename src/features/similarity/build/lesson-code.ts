/** The code that students are shown before an assignment, which any of them may use. */
import { loadCourse, type Course } from "../../../course/course.ts";
import { requirePublishable } from "../../../course/edition.ts";
import { placedNodes } from "../../../course/languages.ts";
import { attributesOf, isTag, lessonPage, type Tag } from "../../../course/lesson-tree.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { hasFile, readProgram, twinName } from "../../../course/program.ts";
import { languageOf, type LanguageName } from "../../../machine/request.ts";
import type { Assignment } from "../../assignment/index.ts";
import type { LessonCode } from "../rules/report.ts";

/** A Fact may run a file that no reader sees. */
const SHOWING = new Set(["Listing", "Predict", "Runnable", "Stepper"]);

const FENCES: Record<LanguageName, RegExp> = {
  cpp: /^(cpp|c\+\+)$/,
  typescript: /^(ts|typescript)$/,
};

function shownBy(tag: Tag, lesson: Lesson, language: LanguageName): string[] {
  const given = attributesOf(tag);
  const named = given.get("file");
  if (!named || !SHOWING.has(tag.name ?? "")) return [];
  const file = language === "cpp" ? twinName(named) : named;
  if (languageOf({ file: file.replace(/\.h$/, ".cpp") }) !== language || !hasFile(lesson, file))
    return [];
  try {
    const program = readProgram(lesson, file, given.get("region"));
    requirePublishable(lesson.id, program);
    return [program.excerpt];
  } catch {
    // A twin that lacks the region is not shown. The lesson's own page reports any other fault.
    return [];
  }
}

function codeIn(lesson: Lesson, language: LanguageName): string[] {
  return placedNodes(lessonPage(lesson)).flatMap(({ node, only = language }) => {
    if (only !== language) return [];
    if (node.type === "code") return FENCES[language].test(node.lang ?? "") ? node.value : [];
    return isTag(node) ? shownBy(node, lesson, language) : [];
  });
}

/** For each part, from its lesson and those that the lesson `needs`. The site publishes it. */
export function lessonCodeFor({ parts }: Assignment, course: Course = loadCourse()): LessonCode {
  const entries = parts.map(({ id, lesson, versions }) => {
    const needs = course.lessons.find((each) => each.id === lesson)?.needs ?? [];
    const lessons = course.lessons.filter((each) => [lesson, ...needs].includes(each.id));
    const code = versions.map(({ data: { language } }) => [
      language,
      [...new Set(lessons.flatMap((each) => codeIn(each, language)))],
    ]);
    return [id, Object.fromEntries(code)];
  });
  return Object.fromEntries(entries);
}
