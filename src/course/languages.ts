/** Which languages a book, a lesson and each part of a lesson are in. */
import type { MdastNode } from "satteri";
import type { LanguageName } from "../machine/request.ts";
import { attributesOf, blocksOf, isTag, type Page } from "./lesson-tree.ts";
import type { Lesson } from "./lesson.ts";
import type { Settings } from "./settings.ts";

export const LANGUAGES = ["typescript", "cpp"] as const satisfies LanguageName[];

const BLOCKS = new Map<string | null | undefined, LanguageName>([
  ["TypeScript", "typescript"],
  ["Cpp", "cpp"],
]);

/** Those of a lesson's languages that this edition has. */
export const languagesOf = (
  { languages = [...LANGUAGES] }: Pick<Lesson, "languages">,
  { cpp }: Pick<Settings, "cpp">,
): LanguageName[] =>
  LANGUAGES.filter((each) => languages.includes(each) && (cpp || each !== "cpp"));

/** A lesson's title or description, for each language's readers. */
export function wordingsOf(
  lesson: Lesson,
  part: "title" | "description",
  settings: Pick<Settings, "cpp">,
): Record<LanguageName, string> {
  const languages = languagesOf(lesson, settings);
  const cpp = (languages.includes("cpp") && lesson.cpp?.[part]) || lesson[part];
  return { typescript: languages.includes("typescript") ? lesson[part] : cpp, cpp };
}

/** The language of a `<Cpp>` or a `<TypeScript>`. */
export const blockLanguage = (node: MdastNode): LanguageName | undefined =>
  isTag(node) ? BLOCKS.get(node.name) : undefined;

function ownLanguage(node: MdastNode): LanguageName | undefined {
  if (!isTag(node)) return undefined;
  return blockLanguage(node) ?? LANGUAGES.find((each) => each === attributesOf(node).get("only"));
}

export interface PlacedNode {
  node: MdastNode;
  /** The one language whose readers see it, if they do not all. */
  only?: LanguageName;
}

/** A page's nodes in the order in which they are written, each with the language that it is for. */
export function placedNodes(page: Page): PlacedNode[] {
  const place = (nodes: MdastNode[], around?: LanguageName): PlacedNode[] =>
    nodes.flatMap((node) => {
      const only = ownLanguage(node) ?? around;
      return [{ node, only }, ...("children" in node ? place(node.children, only) : [])];
    });
  return place(blocksOf(page));
}

/** The attributes of each tag of this name, or of any name, with the language that it is for. */
export const placedTags = (
  page: Page,
  name?: string,
): { given: Map<string, string>; only?: LanguageName }[] =>
  placedNodes(page).flatMap(({ node, only }) =>
    isTag(node) && (name === undefined || node.name === name)
      ? { given: attributesOf(node), only }
      : [],
  );
