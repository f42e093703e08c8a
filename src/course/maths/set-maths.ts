/** Sets the formulas of a lesson, of plain Markdown and of a label. */
import { escapeHtml } from "../../player/code/escape.ts";
import { mistakeAt, type Page } from "../lesson-tree.ts";
import { replaceFormulas, type Formula } from "./formulas.ts";
import { typeset } from "./typeset.ts";

type Fail = (problem: string, fix: string) => Error;

const AS_DOLLARS = String.raw`For two dollar signs, write \$\$.`;

function htmlOf({ tex, isDisplayed }: Formula, fail: Fail): string {
  if (tex === undefined)
    throw fail("This $$ has no closing $$.", `Close it before the next blank line. ${AS_DOLLARS}`);
  const set = typeset(tex, isDisplayed);
  if ("html" in set) return set.html;
  const problem = `The formula "${tex.trim().replace(/\s+/g, " ")}" cannot be set. ${set.fault}.`;
  throw fail(problem, `Correct its TeX. ${AS_DOLLARS}`);
}

const failAt =
  (page: Page, offset: number): Fail =>
  (problem, fix) =>
    mistakeAt(page, page.text.slice(0, offset).split("\n").length, problem, fix);

/** A lesson's MDX, with a tag in place of each formula. Lines keep their numbers. */
export function mdxWithMaths(page: Page): string {
  return replaceFormulas(page.text, "mdx", (formula) => {
    const html = htmlOf(formula, failAt(page, formula.start));
    const tag = `<Fragment set:html={${JSON.stringify(html)}}`;
    const { tex = "" } = formula;
    const lines = tex.replace(/[^\n]/g, "");
    if (formula.isDisplayed) return `${tag} />${lines}`;
    // The HTML takes the place of these words, but the contents and a heading's anchor use them.
    const words = tex.replace(/[\\{}\s]+/g, " ").trim();
    const escaped = words.replace(/[^\w ]|_/gu, (sign) => `&#${sign.codePointAt(0)};`);
    return `${tag}${lines.replaceAll("\n", "\n ")}>${escaped}</Fragment>`;
  });
}

/** Refuses a bad formula in a part of a file, such as a hint or a label, and names its line. */
export function checkMaths(part: string, page: Page): void {
  replaceFormulas(part, "markdown", (formula) => {
    const whole = page.text.indexOf(part);
    // YAML may have folded the part's lines, and a string has its backslashes doubled.
    const written = part.slice(formula.start, formula.end).split("\n")[0];
    const near = [written, written.replaceAll("\\", "\\\\")].map((each) => page.text.indexOf(each));
    const offset = whole >= 0 ? whole + formula.start : Math.max(0, ...near);
    return htmlOf(formula, failAt(page, offset));
  });
}

/** A character for private use, which Markdown takes for a letter. */
const MARK = "\uE000";
const PLACEHOLDER = new RegExp(`${MARK}([\\da-f]+)${MARK}`, "g");

/** Checked text, with each formula's HTML in a form that passes through Markdown unharmed. */
export const withPlaceholders = (text: string, mayDisplay = true): string =>
  replaceFormulas(text, "markdown", (formula) => {
    const isDisplayed = formula.isDisplayed && mayDisplay;
    const html = htmlOf(
      { ...formula, isDisplayed },
      (problem, fix) => new Error(`${problem} ${fix}`),
    );
    return MARK + Buffer.from(html).toString("hex") + MARK;
  });

/** Text as HTML, with formulas where their placeholders were. */
export const fillPlaceholders = (text: string): string =>
  escapeHtml(text).replace(PLACEHOLDER, (_, hex: string) => Buffer.from(hex, "hex").toString());

/** A label as HTML, if it has maths. Code in it stands between backticks. */
export function labelWithMaths(label?: string): string | undefined {
  if (typeof label !== "string" || !/\$\\?\$/.test(label)) return undefined;
  return withPlaceholders(label, false)
    .split(/`([^`]+)`/)
    .map((part, index) =>
      index % 2
        ? `<code class="prose-code">${escapeHtml(part)}</code>`
        : fillPlaceholders(part.replaceAll("\\$", "$")),
    )
    .join("");
}
