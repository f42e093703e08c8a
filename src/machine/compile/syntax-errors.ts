import { tokenizer } from "acorn";

interface Explanation {
  line: number;
  message: string;
}

const CLOSER: Record<string, string> = { "(": ")", "[": "]", "{": "}", "${": "}" };

const CPP_DECLARATION =
  /^\s*(#include|using namespace|(for\s*\(\s*)?(int|void|double|float|bool|char|auto|std::\w+)[\s*&]+\w)/;

/** Parsers' wording, and what to tell a beginner instead. */
const REWORDINGS: [RegExp, string][] = [
  [/^Unterminated string.*/, "This string has no closing quote on its line."],
  [/^Unterminated template.*/, "A template string starts here and has no closing backtick."],
  [/^Unterminated comment.*/, "A comment starts with `/*` and has no closing `*/`."],
  [
    /^Identifier '(.+)' has already been declared/,
    "`$1` is declared twice. Rename one of them, or leave out `let` to change the first.",
  ],
  [/^'return' outside of function/, "`return` belongs inside a function. Check the braces above."],
  [/^Unsyntactic (break|continue)/, "`$1` belongs inside a loop. Check the braces above."],
  [
    /^Assigning to rvalue/,
    "The left side of `=` must be a variable or an element. To compare, write `===`.",
  ],
  [
    /^Invalid number/,
    "A number here cannot be read. A whole number must not start with 0: leave the zero off, or make it a string by putting it in quotes.",
  ],
  [/^Unexpected character '@'/, "Decorators are not supported. Remove the one on this line."],
  [
    /^Unexpected character '([“”‘’])'/,
    "`$1` is a curly quote, as word processors make. Type a straight one.",
  ],
];

/** A parser notices a missing bracket late; the line where it was opened is more use. */
function unbalancedBracket(source: string): Explanation | undefined {
  const open: { text: string; line: number }[] = [];
  try {
    for (const token of tokenizer(source, { ecmaVersion: "latest", locations: true })) {
      const text = token.type.label;
      const line = token.loc?.start.line ?? 1;
      if (Object.hasOwn(CLOSER, text)) open.push({ text, line });
      else if ([")", "]", "}"].includes(text)) {
        const last = open.pop();
        if (!last) return { line, message: `This \`${text}\` has nothing to close.` };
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
  return last && neverClosed(last);
}

function neverClosed({ text, line }: { text: string; line: number }): Explanation {
  return { line, message: `The \`${text}\` on this line has no matching \`${CLOSER[text]}\`.` };
}

export function explainSyntaxError(source: string, error: unknown): Explanation {
  const { loc, message: raw } = error as Error & { loc?: { line: number } };
  const lines = source.split("\n");
  const line = Math.min(loc?.line ?? 1, lines.length);
  const reason = raw.replace(/ \(\d+:\d+\)$/, "");

  if (CPP_DECLARATION.test(lines[line - 1])) {
    const message =
      "This line looks like C++. In TypeScript a variable starts with `let` or `const` and a function with `function`, and the type comes after the name: `let n: number = 0;`.";
    return { line, message };
  }
  const repeated = /^Identifier '(.+)' has already/.exec(reason)?.[1];
  if (repeated && /^\s*import\b/.test(lines[line - 1])) {
    const message = `\`${repeated}\` is already imported or declared above. Take it out of this line.`;
    return { line, message };
  }
  const rewording = REWORDINGS.find(([pattern]) => pattern.test(reason));
  if (rewording) return { line, message: reason.replace(...rewording) };

  const expected = /expected "(.+)"/.exec(reason)?.[1];
  const detail = /^Unexpected token/.test(reason) ? "" : ` ${reason}.`;
  const advice =
    expected && expected !== ";"
      ? `A \`${expected}\` seems to be missing.`
      : "Look for a missing or extra symbol here, or at the end of the line before.";
  return (
    unbalancedBracket(source) ?? {
      line,
      message: `This line cannot be read.${detail || ` ${advice}`}`,
    }
  );
}
