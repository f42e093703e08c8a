import type { MdastNode } from "satteri";
import type { LanguageName } from "../machine/request.ts";
import { blockLanguage, placedNodes } from "./languages.ts";
import { attributesOf, isTag, type Page } from "./lesson-tree.ts";

/** The components that take `only`. */
const FOLLOWERS = ["Stepper", "Predict", "Runnable", "Fact", "Listing"];
const WITHIN_A_LINE = ["Fact", "Cue", "Cpp", "TypeScript"];
const BLOCK_TYPES = ["paragraph", "heading", "list", "code", "table", "blockquote"];

const isBlock = (node: MdastNode): boolean =>
  node.type === "mdxJsxFlowElement"
    ? !WITHIN_A_LINE.includes(node.name ?? "") || node.children.some(isBlock)
    : BLOCK_TYPES.includes(node.type);

/**
 * A lesson's text without what is for a language that it lacks. Astro draws a child before its
 * parent, so each cell in a language block is also told here which block that is.
 */
export function withLanguages(page: Page, languages: LanguageName[]): string {
  const { text } = page;
  let result = "";
  let done = 0;
  for (const { node, only } of placedNodes(page)) {
    const { offset: start = 0 } = node.position?.start ?? {};
    const { offset: end = 0 } = node.position?.end ?? {};
    if (!only || !isTag(node) || start < done) continue;
    if (!languages.includes(only)) {
      // Lines keep their numbers, for errors, unless that would split a paragraph.
      const lines = isBlock(node) ? text.slice(start, end).replace(/[^\n]/g, "") : "";
      result += text.slice(done, start) + lines;
      done = end;
      continue;
    }
    const afterName = start + `<${node.name}`.length;
    result += text.slice(done, afterName);
    done = afterName;
    if (blockLanguage(node) && node.children.some(isBlock)) result += " block";
    if (FOLLOWERS.includes(node.name ?? "") && !attributesOf(node).has("only"))
      result += ` only="${only}"`;
  }
  return result + text.slice(done);
}
