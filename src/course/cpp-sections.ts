import { maskCode } from "./mask-code.ts";

/** From a heading that names C++ to the next of its rank, the summary or the end. */
const SECTION = /^## .*C\+\+[^]*?(?=^## |^<Remember|(?![^]))/gm;

/** These hold no work of the reader's, and have no embed. */
const PROSE_COMPONENTS = ["Listing", "Fact", "Aside"];

function isAboutTwin(section: string): boolean {
  const tags = [...section.matchAll(/<([A-Z]\w*)[^>]*/g)];
  const hasTwin = ([tag, name]: string[]) =>
    name === "Listing" && /file="[^"]*\.ts"/.test(tag) && !tag.includes("cpp={false}");
  const declaresNames = /^(import|export) /m.test(section);
  return (
    !declaresNames &&
    tags.some(hasTwin) &&
    tags.every(([, name]) => PROSE_COMPONENTS.includes(name))
  );
}

/** What stands in for a line: nothing, or for a heading an anchor, so that links to it hold. */
function remnant(line: string, isProse: boolean): string {
  const heading = isProse && /^#{2,3} (.*)/.exec(line)?.[1];
  if (!heading) return "";
  const words = heading.trim().toLowerCase();
  return `<div id="${words.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")}" />`;
}

/**
 * A lesson without the sections that only present a listing's C++, which would describe code that
 * is not there. Every other line keeps its number, for errors.
 */
export function withoutCppSections(lesson: string): string {
  const prose = maskCode(lesson);
  let kept = "";
  let from = 0;
  for (const { 0: section, index } of prose.matchAll(SECTION)) {
    if (!isAboutTwin(section)) continue;
    const masked = section.split("\n");
    const lines = lesson.slice(index, index + section.length).split("\n");
    kept += lesson.slice(from, index);
    kept += lines.map((line, at) => remnant(line, masked[at].startsWith("#"))).join("\n");
    from = index + section.length;
  }
  return kept + lesson.slice(from);
}
