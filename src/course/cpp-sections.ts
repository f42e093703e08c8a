import type { MdastNode } from "satteri";
import {
  attributesOf,
  blocksOf,
  isTag,
  nodesIn,
  slugOf,
  textOf,
  type Page,
} from "./lesson-tree.ts";

/** These hold no work of the reader's, and have no embed. */
const PROSE_COMPONENTS = ["Listing", "Fact", "Aside", "Cue"];

const endsSection = (node: MdastNode): boolean =>
  (node.type === "heading" && node.depth === 2) || (isTag(node) && node.name === "Remember");

function isAboutTwin(section: MdastNode[]): boolean {
  const tags = nodesIn(section)
    .filter(isTag)
    .filter(({ name }) => /^[A-Z]/.test(name ?? ""));
  const hasTwin = tags.some((tag) => {
    const given = attributesOf(tag);
    return (
      tag.name === "Listing" && given.get("file")?.endsWith(".ts") && given.get("cpp") !== "false"
    );
  });
  return (
    hasTwin &&
    !section.some(({ type }) => type === "mdxjsEsm") &&
    tags.every(({ name }) => PROSE_COMPONENTS.includes(name ?? ""))
  );
}

/**
 * A lesson without the sections that only present a listing's C++, which would describe code that
 * is not there. Every other line keeps its number, for errors.
 */
export function withoutCppSections(page: Page): string {
  const lines = page.text.split("\n");
  const blocks = blocksOf(page);
  const rowOf = (node?: MdastNode): number => (node?.position?.start.line ?? lines.length + 1) - 1;
  blocks.forEach((first, at) => {
    if (first.type !== "heading" || first.depth !== 2 || !textOf(first).includes("C++")) return;
    const next = blocks.slice(at + 1).find(endsSection);
    const section = blocks.slice(at, next && blocks.indexOf(next));
    if (!isAboutTwin(section)) return;
    lines.fill("", rowOf(first), rowOf(next));
    for (const node of section) {
      if (node.type === "heading" && node.depth <= 3)
        lines[rowOf(node)] = `<div id="${slugOf(node)}" />`;
    }
  });
  return lines.join("\n");
}
