/** The report as markup with no script, the same on the page and in a file of its own. */
import { FEWEST_TOKENS, MOST_CHARACTERS, type Pair, type Side } from "./pairs.ts";
import type { PartReport, Report } from "./report.ts";

interface Markup {
  markup: string;
}

type Content = Markup | string | number | false | Content[];

function write(content: Content): string {
  if (Array.isArray(content)) return content.map(write).join("");
  if (typeof content === "object") return content.markup;
  if (content === false) return "";
  // Characters that turn text round could make code read as other code.
  const plain = String(content).replace(/(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
  return plain.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Whatever is put into it is escaped, unless it came from here too. */
const escaped = (strings: TemplateStringsArray, ...contents: Content[]): Markup => ({
  markup: String.raw({ raw: strings }, ...contents.map(write)),
});

const LANGUAGES = { cpp: "C++", typescript: "TypeScript" };

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;
const percent = ({ share }: Side): string => `${Math.round(share * 100)}%`;
const names = (all: string[]): Markup[] =>
  all.map((name, at) => escaped`${at > 0 && "; "}<bdi>${name}</bdi>`);

function listing({ code, passages }: Side): Markup[] {
  const lines = [...code.trimEnd().matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)];
  return lines.flatMap(({ 0: whole, 1: text, index: start }, at) => {
    if (!whole) return [];
    const end = start + whole.length;
    const isMarked = passages.some(([first, last]) => first < end && last >= start);
    const begun = passages.findIndex(([first]) => first >= start && first < end);
    const tag = isMarked ? "mark" : "span";
    const number = begun >= 0 && escaped` data-passage="${begun + 1}"`;
    return escaped`<${tag} data-line="${at + 1}"${number}>${text}</${tag}>`;
  });
}

function sideOf(side: Side, isSame: boolean): Markup {
  const { name, alike } = side;
  const others = !isSame && alike.length > 0 && escaped`, and likewise ${names(alike)}`;
  return escaped`<div><p><b><bdi>${name}</bdi></b>${others}</p><pre><code>${listing(side)}</code></pre></div>`;
}

function pairOf({ isSame, sides }: Pair): Markup {
  const [left, right] = sides;
  const all = [left.name, right.name, ...left.alike];
  const more = left.alike.length + right.alike.length;
  const who = escaped`<bdi>${left.name}</bdi> and <bdi>${right.name}</bdi>${more > 0 && `, with ${more} more`}`;
  const how = isSame ? "Alike throughout" : `${percent(left)} and ${percent(right)} shared`;
  const group = isSame && more > 0 && escaped`<p>All ${all.length} are alike: ${names(all)}.</p>`;
  const both = sides.map((side) => sideOf(side, isSame));
  return escaped`<li><details><summary><span>${who}</span> <span>${how}</span></summary>${group}<div class="similar-sides">${both}</div></details></li>`;
}

function leftOut(all: string[], why: string): Content {
  return (
    all.length > 0 &&
    escaped`<details class="similar-left-out"><summary>Left out: ${count(all.length, "answer")} ${why}</summary><p>${names(all)}</p></details>`
  );
}

function partOf(part: PartReport, heading: string): Markup {
  const { title, language, pairs, unlisted, compared, tooShort, tooLong } = part;
  const found =
    pairs.length === 0
      ? "No pair stands out."
      : unlisted > 0 && `These are the first ${pairs.length} of ${pairs.length + unlisted} pairs.`;
  return escaped`<${heading}>${title}, in ${LANGUAGES[language]}</${heading}>${[
    compared > 1 && escaped`<p>${compared} answers were compared. ${found}</p>`,
    compared === 1 && escaped`<p>There is only one answer to compare.</p>`,
    pairs.length > 0 && escaped`<ol>${pairs.map(pairOf)}</ol>`,
    leftOut(
      tooShort,
      `too short to tell, with under ${FEWEST_TOKENS} words and symbols of their own`,
    ),
    leftOut(tooLong, `of over ${MOST_CHARACTERS.toLocaleString("en")} characters`),
  ]}`;
}

const ADVICE = [
  "Answers can be alike for honest reasons, such as a short task or the same help, and a copy can be rewritten until it is not found. This list says only what to read first. It changes no mark.",
  "Pairs that share the most unusual code come first. Names, comments, messages, layout and the order of functions are ignored, and so is code from the starter, the lessons or most of the class. The percentages are of what is left of each answer. A passage has the same number on both sides.",
];

function bodyOf({ parts }: Report, heading: string): Markup {
  return escaped`<div class="similar">${[
    ADVICE.map((text) => escaped`<p>${text}</p>`),
    parts.map((part) => partOf(part, heading)),
    parts.length === 0 && escaped`<p>There are no answers to compare.</p>`,
  ]}</div>`;
}

/** To go under a heading of the second level. */
export const reportHtml = (report: Report): string => bodyOf(report, "h3").markup;

/** A whole document, which loads nothing. */
export function reportDocument(report: Report, css: string): string {
  const title = `Similar answers: ${report.title}`;
  return escaped`<!doctype html>
<html lang="en" class="similar-file">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${{ markup: css }}</style>
<main><h1>${title}</h1>${bodyOf(report, "h2")}</main>
</html>
`.markup;
}
