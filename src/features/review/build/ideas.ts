/** Lists what a course can ask again, from its lessons' text, without running anything. */
import type { MdastNode } from "satteri";
import type { Course } from "../../../course/course.ts";
import { languagesOf, placedNodes, wordingsOf } from "../../../course/languages.ts";
import type { PlacedNode } from "../../../course/languages.ts";
import { attributesOf, isTag, lessonPage, nodesIn, slugOf } from "../../../course/lesson-tree.ts";
import type { Tag } from "../../../course/lesson-tree.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { hasFile, twinName } from "../../../course/program.ts";
import { textIn } from "../../../course/sections.ts";
import type { Settings } from "../../../course/settings.ts";
import { adviseOnUnknown } from "../../../library/nearest.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { workId } from "../../../storage/code.ts";
import type { Idea, ReviewChapter } from "../rules/ideas.ts";
import { kindsOf, topicsOf, type WrittenTopic } from "./review-file.ts";

/** A heading or a cell. */
interface Landmark extends PlacedNode {
  anchor: string;
  /** The heading that it is, or stands under. */
  section?: MdastNode;
}

function landmarksOf(lesson: Lesson, language: LanguageName): Landmark[] {
  let section: MdastNode | undefined;
  return placedNodes(lessonPage(lesson)).flatMap(({ node, only }) => {
    if ((only ?? language) !== language) return [];
    if (node.type === "heading")
      return { node, only, anchor: slugOf(node), section: (section = node) };
    const id = isTag(node) && attributesOf(node).get("id");
    if (!id) return [];
    const prefix =
      node.name === "Exercise" ? "exercise-" : /^[A-Z]/.test(node.name ?? "") ? "cell-" : "";
    return { node, only, anchor: prefix + id, section };
  });
}

export function findAnchor(lesson: Lesson, kind: WrittenTopic, language: LanguageName): Landmark {
  const landmarks = landmarksOf(lesson, language);
  const found = landmarks.find(({ anchor }) => anchor === kind.taughtAt);
  if (found) return found;
  const anchors = landmarks.map(({ anchor }) => anchor);
  const problem = `its lesson has no heading or cell with the anchor "${kind.taughtAt}".`;
  throw kind.fail(problem, adviseOnUnknown(kind.taughtAt, anchors));
}

const isQuestion = (node: MdastNode): node is Tag =>
  isTag(node) && (node.name === "Predict" || node.name === "Question");

function checkedTopics(lesson: Lesson): Map<string, WrittenTopic> {
  const topics = topicsOf(lesson);
  const ids = placedNodes(lessonPage(lesson)).flatMap(({ node }) =>
    isQuestion(node) ? (attributesOf(node).get("id") ?? []) : [],
  );
  for (const [id, { fail }] of topics) {
    if (!ids.includes(id))
      throw fail("its lesson has no prediction or question of that id.", adviseOnUnknown(id, ids));
  }
  return topics;
}

/** The language under which a reader's answers to a question are saved, as its component has it. */
function versionOf(tag: Tag, lesson: Lesson, language: LanguageName): LanguageName {
  const given = attributesOf(tag);
  const placed = placedNodes(lessonPage(lesson));
  if (tag.name === "Predict") {
    const file = given.get("file") ?? "";
    if (!file.endsWith(".ts")) return "cpp";
    const isPromised = lesson.languages !== undefined || given.has("cpp");
    const hasCpp = given.get("cpp") !== "false" && (isPromised || hasFile(lesson, twinName(file)));
    return hasCpp ? language : "typescript";
  }
  const own = placed.find(({ node }) => node === tag)?.only;
  const inside = new Set(nodesIn(tag.children));
  const isPaired = placed.some(({ node, only }) => {
    if (!isTag(node)) return false;
    if (own) return attributesOf(node).get("id") === given.get("id") && only && only !== own;
    return node.name === "Choice" && inside.has(node) && (only ?? attributesOf(node).has("cpp"));
  });
  return isPaired && lesson.languages?.length !== 1 ? language : "typescript";
}

export function ideasOf(lesson: Lesson, reader: LanguageName, settings: Settings): Idea[] {
  // A lesson in one language is in it for every reader.
  const offered = languagesOf(lesson, settings);
  const language = offered.includes(reader) ? reader : offered[0];
  const kinds = kindsOf(lesson, reader, settings).map((kind) => ({
    ...kind,
    section: findAnchor(lesson, kind, reader).section,
  }));
  const generated = kinds.map(({ id, topic, taughtAt }): Idea => {
    return { id, topic, anchor: taughtAt, isGenerated: true };
  });
  const topics = checkedTopics(lesson);
  const written = landmarksOf(lesson, language).flatMap(({ node, anchor, section }) => {
    if (!isQuestion(node)) return [];
    const name = attributesOf(node).get("id") ?? "";
    const id = workId(`${lesson.id}/${name}`, versionOf(node, lesson, language));
    const named = topics.get(name);
    if (named)
      return { id, topic: named.topic, anchor: findAnchor(lesson, named, language).anchor };
    const topic =
      kinds.find((kind) => kind.section === section)?.topic ??
      (section ? textIn(language, section) : wordingsOf(lesson, "title", settings)[language]);
    return { id, topic, anchor };
  });
  return [...generated, ...written];
}

function ideasForAll(lesson: Lesson, settings: Settings): Idea[] {
  const byReader = languagesOf({}, settings).flatMap((only) =>
    ideasOf(lesson, only, settings).map((idea) => ({ idea, only })),
  );
  const alike = Map.groupBy(byReader, ({ idea }) => JSON.stringify(idea));
  return Array.from(alike.values(), ([{ idea, only }, other]) =>
    other ? idea : { ...idea, only },
  );
}

export function reviewChapters({ chapters, settings }: Course): ReviewChapter[] {
  return chapters.flatMap(({ id, title, lessons: all }) => {
    const lessons = all
      .map((lesson) => ({
        id: lesson.id,
        title: wordingsOf(lesson, "title", settings),
        ideas: ideasForAll(lesson, settings),
      }))
      .filter(({ ideas }) => ideas.length > 0);
    return lessons.length > 0 ? { id, title, lessons } : [];
  });
}
