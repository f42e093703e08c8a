import type { MdastNode } from "satteri";
import { isCppSource, type LanguageName } from "../machine/request.ts";
import { blockLanguage, placedNodes, type PlacedNode } from "./languages.ts";
import { attributesOf, isTag, nodesIn, slugOf, type Page } from "./lesson-tree.ts";

const CELLS = ["Stepper", "Predict", "Runnable"];
/** The components that take `only`. */
const FOLLOWERS = [...CELLS, "Question", "Parsons", "Choice", "Fact", "Listing"];
const WITHIN_A_LINE = ["Fact", "Cue", "Cpp", "TypeScript"];
const BLOCK_TYPES = ["paragraph", "heading", "list", "code", "table", "blockquote"];

const isBlock = (node: MdastNode): boolean =>
  node.type === "mdxJsxFlowElement"
    ? !WITHIN_A_LINE.includes(node.name ?? "") || node.children.some(isBlock)
    : BLOCK_TYPES.includes(node.type);

const runsCpp = (node: MdastNode): boolean =>
  isTag(node) &&
  CELLS.includes(node.name ?? "") &&
  isCppSource(attributesOf(node).get("file") ?? "");

function anchorsOf(node: MdastNode): string[] {
  if (node.type === "heading") return [slugOf(node)];
  const id = isTag(node) && (attributesOf(node).get("id") ?? attributesOf(node).get("exercise"));
  return id ? [`${node.name === "Exercise" ? "exercise" : "cell"}-${id}`] : [];
}

/**
 * A lesson's text without what is for a language that it lacks. Astro draws a child before its
 * parent, so each cell in a language block is also told here which block that is.
 */
export function withLanguages(page: Page, languages: LanguageName[], bookHasCpp = true): string {
  const { text } = page;
  const placed = placedNodes(page).map((each): PlacedNode =>
    !bookHasCpp && runsCpp(each.node) ? { ...each, only: "cpp" } : each,
  );
  const kept = placed.flatMap(({ node, only }) =>
    only && !languages.includes(only) ? [] : anchorsOf(node),
  );
  let result = "";
  let done = 0;
  for (const { node, only } of placed) {
    const { offset: start = 0 } = node.position?.start ?? {};
    const { offset: end = 0 } = node.position?.end ?? {};
    if (!only || !isTag(node) || start < done) continue;
    if (!languages.includes(only)) {
      // Lines keep their numbers, for errors, unless that would split a paragraph.
      const lines = isBlock(node) ? text.slice(start, end).replace(/[^\n]/g, "") : "";
      // Links to what is left out still lead to its place.
      const lost = nodesIn([node])
        .flatMap(anchorsOf)
        .filter((id) => !kept.includes(id));
      result += text.slice(done, start) + lost.map((id) => `<div id="${id}" />`).join("") + lines;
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
