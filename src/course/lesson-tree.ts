/** A lesson as the build's own MDX parser reads it, so that a tag in code or a comment is no tag. */
import { join } from "node:path";
import {
  mdxToMdast,
  type MdastNode,
  type MdxJsxFlowElement,
  type MdxJsxTextElement,
} from "satteri";
import { AuthoringError } from "./authoring-error.ts";
import { readContent, splitFrontmatter } from "./content-text.ts";
import { withFormulasMasked } from "./maths/formulas.ts";
import { shownPath } from "./paths.ts";

export type Tag = MdxJsxFlowElement | MdxJsxTextElement;

export const AS_CODE = "If it is text or code, put it between backticks.";

/** By the parser's message. The first that matches is used. */
const FIXES: [RegExp, string][] = [
  [/create a comment/, "Write a comment as {/* this */}."],
  [/parse esm/, 'A paragraph cannot begin with "import" or "export". Put the word in backticks.'],
  [
    /closing tag/,
    `${AS_CODE} Otherwise end the tag with />, or close it. Tags round several paragraphs need lines of their own.`,
  ],
  [/expression/, `MDX reads { as the start of a value. ${AS_CODE} Otherwise match its brackets.`],
  [
    /./,
    `MDX reads < as the start of a tag. ${AS_CODE} In a tag, write name="text" with straight quotes, or name={[1, 2]}. Write a link as [text](address).`,
  ],
];

export interface Page {
  path: string;
  text: string;
}

export function mistakeAt({ path, text }: Page, line: number, problem: string, fix: string): Error {
  const shown = text.split("\n")[line - 1]?.trim() ?? "";
  return new AuthoringError(shownPath(path), `Line ${line}: ${problem}\n  ${shown}`, fix);
}

/** An error of MDX's, worded for those who have never met it. */
export function explained(error: unknown, page: Page): unknown {
  const [, line, message] = /^(\d+):\d+: ([^]*)/.exec((error as Error).message) ?? [];
  if (!line) return error;
  const fix = FIXES.find(([pattern]) => pattern.test(message))?.[1] ?? AS_CODE;
  const problem = message.replace(/ \((note:|mdx)[^]*| with oxc| \(\d+:\d+\)/g, "");
  return mistakeAt(page, Number(line), `${problem}.`, fix);
}

export function lessonPage({ folder }: { folder: string }): Page {
  const path = join(folder, "index.mdx");
  return { path, text: readContent(path) };
}

/** By path. Every page of a build asks about every lesson. */
const parsed = new Map<string, { text: string; blocks: MdastNode[] }>();

/** The top level of a page's syntax tree. */
export function blocksOf(page: Page): MdastNode[] {
  const { path, text } = page;
  const known = parsed.get(path);
  if (known?.text === text) return known.blocks;
  const { body } = splitFrontmatter(text);
  const blank = text.slice(0, text.length - body.length).replace(/[^\n]/g, " ");
  try {
    const blocks: MdastNode[] = mdxToMdast(withFormulasMasked(blank + body)).children;
    parsed.set(path, { text, blocks });
    return blocks;
  } catch (error) {
    throw explained(error, page);
  }
}

/** These nodes and all within them, in the order in which they are written. */
export const nodesIn = (nodes: MdastNode[]): MdastNode[] =>
  nodes.flatMap((node) => [node, ...("children" in node ? nodesIn(node.children) : [])]);

export const textOf = (node: MdastNode): string =>
  nodesIn([node])
    .map((part) => (part.type === "text" || part.type === "inlineCode" ? part.value : ""))
    .join("");

/** The anchor that MDX gives a heading. */
export const slugOf = (heading: MdastNode): string =>
  textOf(heading)
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

export const isTag = (node: MdastNode): node is Tag =>
  node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement";

export const tagsIn = (page: Page, name: string): Tag[] =>
  nodesIn(blocksOf(page))
    .filter(isTag)
    .filter((tag) => tag.name === name);

/** Each as text: `size={7}` gives "7", `id={"a"}` "a", and a bare `optional` "true". */
export function attributesOf({ attributes }: Tag): Map<string, string> {
  const given = new Map<string, string>();
  for (const attribute of attributes) {
    if (attribute.type !== "mdxJsxAttribute") continue;
    const value = attribute.value ?? "true";
    const text =
      typeof value === "string" ? value : value.value.trim().replace(/^(["'`])(.*)\1$/, "$2");
    given.set(attribute.name, text);
  }
  return given;
}

/** The ids of the exercises that a page shows, in order. */
export const exerciseIdsIn = (page: Page): string[] =>
  tagsIn(page, "Exercise").flatMap((tag) => attributesOf(tag).get("id") ?? []);
