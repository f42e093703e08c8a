import { tokenizer } from "acorn";
import { explainRedeclaration } from "./redeclarations.ts";
import { explainSlip } from "./slips.ts";
import { explainCharacter } from "../../stray-characters.ts";

const SIGNS = { "≠": "!==", "→": "=>", "⇒": "=>", "²": "** 2" };

interface Explanation {
  line: number;
  message: string;
}

const CLOSER: Record<string, string> = { "(": ")", "[": "]", "{": "}", "${": "}" };

const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|\/\/.*|\/\*.*?\*\//g;
/** No slip needs more to be told, and the patterns would be slow on a line of pasted data. */
const LONGEST_LINE = 300;

/** Parsers' wording, and what to tell a beginner instead. */
const REWORDINGS: [RegExp, string][] = [
  [/^Unterminated string.*/, "This string has no closing quote on its line."],
  [/^Unterminated template.*/, "A template string starts here and has no closing backtick."],
  [/^Unterminated comment.*/, "A comment starts with `/*` and has no closing `*/`."],
  [/^Argument name clash/, "Two parameters here have the same name. Rename one of them."],
  [/^Shorthand property.*/, "In an object, a field takes its value after a colon: `{ x: 1 }`."],
  [
    /^Cannot use keyword 'await'.*/,
    "`await` needs the word `async` before the function that it is in.",
  ],
  [/^'return' outside of function/, "`return` belongs inside a function. Check the braces above."],
  [
    /^Unsyntactic (break|continue)/,
    "`$1` belongs inside a loop, and a function such as `forEach`'s does not count. Check the braces above.",
  ],
  [
    /^Assigning to rvalue/,
    "The left side of `=` must be a variable or an element. To compare, write `===`.",
  ],
  [
    /^Invalid number/,
    "A number here cannot be read. A whole number must not start with 0: leave the zero off, or make it a string by putting it in quotes.",
  ],
  [/^Unexpected character '@'/, "Decorators are not supported. Remove the one on this line."],
];

/** A line with what its strings and comments say struck out, and everything in its place. */
const withoutQuoted = (line: string): string =>
  line.replace(QUOTED, (text) =>
    text[0] === "/" ? " ".repeat(text.length) : `"${"_".repeat(text.length - 2)}"`,
  );

/** What stops the text being cut into words, if that is on a line up to `last`. */
function unreadableText(source: string, last: number): Explanation | undefined {
  try {
    Array.from(tokenizer(source, { ecmaVersion: "latest" }));
    return undefined;
  } catch (error) {
    const { pos, message } = error as Error & { pos: number };
    const above = source.slice(0, pos).split("\n");
    const [line, rest] = [above.length, source.slice(pos).split("\n", 1)[0]];
    if (line > last) return undefined;
    const before = above[line - 1];
    if (/^Unexpected character/.test(message) && /^[^ -~]/.test(rest))
      return { line, message: explainCharacter([...rest][0], before, SIGNS) };
    if (!/^Unterminated string/.test(message)) return undefined;
    const [curly] = /[“”‘’]/.exec(rest) ?? [];
    if (curly) return { line, message: explainCharacter(curly, before, SIGNS) };
    const hasApostrophe = rest[0] === "'" && /'.*\w'\w/.test(before);
    const advice = "An apostrophe ends this string early. Put double quotes round it instead.";
    return hasApostrophe ? { line, message: advice } : undefined;
  }
}

/** Slips that show only in how a line follows those above it. */
function misplacedWord(lines: string[], line: number): string | undefined {
  const text = lines[line - 1];
  const above = lines.slice(0, line - 1).map(withoutQuoted);
  if (/^[\s};]*else\s*(\{|if\b|$|[\w.]+\(.*\);)/.test(text))
    return "This `else` has no `if` just before it. Look for a `;` after the `if`'s `)` or `}`, or for several lines with no braces round them.";
  const word = /^\s*(function|let|const|var)\s+\w/.exec(text)?.[1];
  const indent = text.search(/\S/);
  const opener = above.findLast((other) => /\S/.test(other) && other.search(/\S/) < indent);
  if (word && /\bclass\s+\w/.test(opener ?? ""))
    return `In a class, a ${word === "function" ? "method" : "field"} is written without \`${word}\`.`;
  return undefined;
}

/** A parser notices a missing bracket late; the line where it was opened is more use. */
function unbalancedBracket(source: string): Explanation | undefined {
  const open: { text: string; line: number }[] = [];
  const indents = source.split("\n").map((text) => text.search(/\S/));
  /** The first `{` whose `}` is lined up with the block around it, and so was meant for that. */
  let suspect: (typeof open)[number] | undefined;
  try {
    for (const token of tokenizer(source, { ecmaVersion: "latest", locations: true })) {
      const text = token.type.label;
      const line = token.loc?.start.line ?? 1;
      if (Object.hasOwn(CLOSER, text)) open.push({ text, line });
      else if ([")", "]", "}"].includes(text)) {
        const last = open.pop();
        if (!last) return { line, message: `This \`${text}\` has nothing to close.` };
        const [own, outer] = [last, open.at(-1)].map((one) => indents[(one?.line ?? 0) - 1]);
        const column = token.loc?.start.column;
        if (text === "}" && column === outer && outer < own) suspect ??= last;
        if (CLOSER[last.text] === text) continue;
        if (text === "}") return neverClosed(last);
        const expected = `the \`${last.text}\` on line ${last.line} needs a \`${CLOSER[last.text]}\``;
        return { line, message: `This \`${text}\` does not match: ${expected} first.` };
      }
    }
  } catch {
    return undefined;
  }
  const last = open.pop();
  return last && neverClosed(suspect ?? last);
}

function neverClosed({ text, line }: { text: string; line: number }): Explanation {
  return { line, message: `The \`${text}\` on this line has no matching \`${CLOSER[text]}\`.` };
}

/** `code` is the source without its types, if reading got that far. */
export function explainSyntaxError(source: string, code: string, error: unknown): Explanation {
  const { loc, message: raw } = error as Error & { loc?: { line: number } };
  const lines = source.split("\n");
  const line = Math.min(loc?.line ?? 1, lines.length);
  const reason = raw.replace(/ \(\d+:\d+\)$/, "");

  const repeated = /^Identifier '(.+)' has already/.exec(reason)?.[1];
  if (repeated) return { line, message: explainRedeclaration(repeated, code) };
  const unreadable = unreadableText(source, line);
  if (unreadable) return unreadable;
  const rewording = REWORDINGS.find(([pattern]) => pattern.test(reason));
  const isInText = /^Unterminated/.test(reason);
  const slip = isInText
    ? undefined
    : explainSlip(withoutQuoted(lines[line - 1].slice(0, LONGEST_LINE)));
  const known = slip ?? (rewording && reason.replace(...rewording));
  if (known) return { line, message: known };

  const expected = /expected "(.+)"/.exec(reason)?.[1];
  const detail = /^Unexpected token/.test(reason) ? "" : ` ${reason}.`;
  const advice =
    expected && expected !== ";"
      ? `A \`${expected}\` seems to be missing, here or at the end of the line before.`
      : "Look for a missing or extra symbol here, or at the end of the line before.";
  return (
    unbalancedBracket(source) ?? {
      line,
      message: misplacedWord(lines, line) ?? `This line cannot be read.${detail || ` ${advice}`}`,
    }
  );
}
