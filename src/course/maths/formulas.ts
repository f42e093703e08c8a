/**
 * Finds what stands between `$$` marks. The Markdown parser's own maths is left off: with it, braces
 * between two single dollar signs are no longer evaluated, and a displayed formula that is indented
 * inside a <Choice> never ends.
 */
import { markdownToMdast, type MdastNode } from "satteri";

export interface Formula {
  /** In the text, with its marks. */
  start: number;
  end: number;
  /** Undefined if its paragraph holds no closing mark. */
  tex?: string;
  /** Nothing else stands on its lines. */
  isDisplayed: boolean;
}

export type Syntax = "mdx" | "markdown";

const WITHIN_PARAGRAPH = String.raw`(?:(?!\n[ \t]*\n)[^])`;
const FORMULA = new RegExp(String.raw`\$\$(${WITHIN_PARAGRAPH}+?)(?<!(?<!\\)\\)\$\$`, "y");
const ESCAPE = /\\[^]/y;
const FENCED_CODE = /(?<=^[ \t>]*(?:[-*+] |\d+[.)] )?)(`{3,}(?!.*`)|~{3,})[^]*?^[ \t>]*\1/my;
const INLINE_CODE = new RegExp(`(\`+)(?!\`)(?:${WITHIN_PARAGRAPH}*?(?<!\`)\\1(?!\`))?`, "y");
const MODULE_CODE = new RegExp(
  String.raw`(?<=^|\n\s*\n)(?:import|export) ${WITHIN_PARAGRAPH}*`,
  "y",
);
const STRING_OR_COMMENT = /\/\*[^]*?\*\/|`(?:\\[^]|[^\\`])*`|(["'])(?:\\.|(?!\1)[^\\\n])*\1/y;
const ATTRIBUTE_TEXT = /"[^"]*"|'[^']*'/y;
const TAG = /<[A-Za-z]/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const endOf = (pattern: RegExp, text: string, at: number): number | undefined =>
  matchAt(pattern, text, at) ? pattern.lastIndex : undefined;

function endOfBraces(text: string, at: number): number {
  for (let depth = 0; at < text.length; at = endOf(STRING_OR_COMMENT, text, at) ?? at + 1) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) break;
  }
  return at + 1;
}

function endOfTag(text: string, at: number): number {
  while (at < text.length && text[at] !== ">")
    at = text[at] === "{" ? endOfBraces(text, at) : (endOf(ATTRIBUTE_TEXT, text, at) ?? at + 1);
  return at + 1;
}

function endOfMdxCode(text: string, at: number): number | undefined {
  if (text[at] === "{") return endOfBraces(text, at);
  if (matchAt(TAG, text, at)) return endOfTag(text, at);
  return (
    endOf(FENCED_CODE, text, at) ?? endOf(INLINE_CODE, text, at) ?? endOf(MODULE_CODE, text, at)
  );
}

/** By where each begins. Plain Markdown has no syntax errors, so its parser can be asked. */
function endsOfCode(node: MdastNode): [number, number][] {
  const { start, end } = node.position ?? {};
  if (node.type === "code" || node.type === "inlineCode")
    return [[start?.offset ?? 0, end?.offset ?? 0]];
  return "children" in node ? node.children.flatMap(endsOfCode) : [];
}

function formulaAt(text: string, start: number): Formula {
  const [written = "$$", tex] = matchAt(FORMULA, text, start) ?? [];
  const end = start + written.length;
  const isDisplayed =
    matchAt(/(?<=^[ \t]*)/my, text, start) !== null && matchAt(/[ \t]*$/my, text, end) !== null;
  return { start, end, tex, isDisplayed };
}

/** A text with each formula, outside its code, replaced. */
export function replaceFormulas(
  text: string,
  syntax: Syntax,
  replace: (formula: Formula) => string,
): string {
  if (!text.includes("$$")) return text;
  const ends = new Map(syntax === "markdown" ? endsOfCode(markdownToMdast(text)) : []);
  let [result, done] = ["", 0];
  for (let at = 0; at < text.length;) {
    if (text.startsWith("$$", at)) {
      const formula = formulaAt(text, at);
      result += text.slice(done, at) + replace(formula);
      at = done = formula.end;
    } else {
      const endOfCode = syntax === "mdx" ? endOfMdxCode(text, at) : ends.get(at);
      at = endOfCode ?? endOf(ESCAPE, text, at) ?? at + 1;
    }
  }
  return result + text.slice(done);
}

/** MDX in which no formula holds a sign that means anything. All else keeps its offset. */
export const withFormulasMasked = (text: string): string =>
  replaceFormulas(text, "mdx", ({ start, end }) =>
    text.slice(start, end).replace(/[^\sA-Za-z\d]/g, "$"),
  );
