/** A lesson's headings, as each language's readers have them. */
import type { MarkdownHeading } from "astro";
import type { MdastNode } from "satteri";
import type { LanguageName } from "../machine/request.ts";
import { blockLanguage, LANGUAGES, placedNodes } from "./languages.ts";
import type { Page } from "./lesson-tree.ts";

export interface Section extends MarkdownHeading {
  /** The one language whose readers have it, worded so. */
  only?: LanguageName;
  /** Shared with the other language's heading of the same text. Links use it in place of `slug`. */
  anchor?: string;
}

export function textIn(language: LanguageName, node: MdastNode): string {
  if ((blockLanguage(node) ?? language) !== language) return "";
  if (node.type === "text" || node.type === "inlineCode") return node.value;
  return "children" in node ? node.children.map((child) => textIn(language, child)).join("") : "";
}

/** `headings` are all of the page's, in order, as MDX lists them. */
export function sectionsOf(page: Page, headings: MarkdownHeading[]): Section[] {
  const written = placedNodes(page).filter(({ node }) => node.type === "heading");
  const sections = headings.flatMap((heading, at): Section[] => {
    const { node, only } = written[at];
    const worded = LANGUAGES.map((each) => ({ ...heading, text: textIn(each, node), only: each }));
    return only || worded[0].text === worded[1].text ? [{ ...heading, only }] : worded;
  });
  const unpaired = new Set<Section>();
  for (const section of sections.filter(({ only }) => only)) {
    const { text, only } = section;
    const first = [...unpaired].find((other) => other.text === text && other.only !== only);
    if (!first) unpaired.add(section);
    else {
      section.anchor = first.anchor = first.slug;
      unpaired.delete(first);
    }
  }
  return sections;
}
