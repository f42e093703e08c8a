import type { Problem } from "../../../../trace/outcome.ts";
import { codeOf, indexOfColumn, linesOf } from "../source/text.ts";
import { CHARACTER_ERRORS, GRAMMAR_ERRORS } from "./grammar-errors.ts";
import { HEADER_ERRORS } from "./header-errors.ts";
import { LIBRARY_ERRORS } from "./library-errors.ts";
import { NAME_ERRORS } from "./name-errors.ts";
import type { Diagnostic, Place } from "./parse.ts";
import { type Context, explain, type Setting, tidy } from "./rule.ts";
import { RUNAWAY_ERRORS } from "./runaway.ts";
import { TYPE_ERRORS } from "./type-errors.ts";
import { REFUSED_BY_GXX, WARNINGS } from "./warnings.ts";

const ERRORS = [
  ...RUNAWAY_ERRORS,
  ...HEADER_ERRORS,
  ...CHARACTER_ERRORS,
  ...GRAMMAR_ERRORS,
  ...NAME_ERRORS,
  ...TYPE_ERRORS,
];
const MOST_WARNINGS = 20;
const MOST_NOTES = 3;
const LONGEST_WORDS = 600;

const TOKEN = /^(?:[\p{ID_Continue}]+|"[^"]*"|'[^']*'|<<|>>|->|::|[=!<>]=|[^])/u;
const LAST_TOKEN = /(?:\w{1,80}|"[^"]*"|\S)(?=\s*$)/;

function columnsOf(
  { ranges }: Place,
  { text, before, after, diagnostic }: Context,
): Problem["columns"] {
  // What is missing has no place of its own, so the token before it is marked.
  const isMissing =
    !after.trim() || /^\s/.test(after) || diagnostic.text.startsWith("expected ';'");
  const near = before.slice(-200);
  const last = isMissing ? LAST_TOKEN.exec(near) : undefined;
  const from = last ? before.length - near.length + last.index : before.length;
  const to = from + (last ?? TOKEN.exec(after) ?? [""])[0].length;
  const spans = ranges
    .flatMap((range) => [range.from, range.to])
    .map((column) => indexOfColumn(text, column));
  return to > from
    ? { from: Math.min(from, ...spans) + 1, to: Math.max(to, ...spans) + 1 }
    : undefined;
}

const shortened = (words: string) =>
  words.length > LONGEST_WORDS ? `${words.slice(0, LONGEST_WORDS)}…` : words;

/** Clang's words, with the notes that point into the program. */
function detailOf({ text, notes }: Diagnostic): string {
  const own = notes.filter(({ place }) => place).slice(0, MOST_NOTES);
  return [text, ...own.map((note) => `${note.place!.file}:${note.place!.line}: ${note.text}`)]
    .map((words) => shortened(words.replaceAll("__2::", "")))
    .join("\n");
}

function asSentence(words: string): string {
  const marked = shortened(tidy(words)).replace(/(?<!\w)'([^']+)'/g, "`$1`");
  return marked.charAt(0).toUpperCase() + marked.slice(1) + (/[.?…]$/.test(marked) ? "" : ".");
}

/** Types come from Clang, so the rules cannot know which need "an". */
const withArticles = (sentence: string) =>
  sentence.replace(/\b([Aa])n?(?= `(\w+))/g, (_, article: string, word: string) =>
    /^([aeio]|un(?!i))/i.test(word) ? `${article}n` : article,
  );

/** By file in the order met, then by line, with one for each line. */
function inOrder(problems: Problem[]): Problem[] {
  const files = [...new Set(problems.map(({ file }) => file))];
  return problems
    .filter(
      (problem, at) =>
        at ===
        problems.findIndex(({ file, line }) => file === problem.file && line === problem.line),
    )
    .sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line);
}

/** Puts each of Clang's messages on a line of the program, in plain words. `unit` is the file compiled. */
export function problemsOf(diagnostics: Diagnostic[], unit: string, setting: Setting) {
  const sources = new Map<string, { lines: string[]; code: string[] }>();
  function contextOf(diagnostic: Diagnostic, { file, line, column }: Place): Context {
    const whole = setting.files[file] ?? "";
    if (!sources.has(file))
      sources.set(file, { lines: linesOf(whole), code: linesOf(codeOf(whole)) });
    const { lines, code } = sources.get(file)!;
    const [text = "", own = ""] = [lines[line - 1], code[line - 1]];
    const at = indexOfColumn(text, column);
    return {
      ...setting,
      code,
      line,
      diagnostic,
      text,
      before: own.slice(0, at),
      after: own.slice(at),
    };
  }

  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  for (const diagnostic of diagnostics) {
    const place = diagnostic.place ?? diagnostic.notes.find((note) => note.place)?.place;
    // An error with no place in the program mostly follows from one that has.
    if (!place && (problems.length > 0 || !diagnostic.isError)) continue;
    const shown = place ?? { file: unit, line: 1, column: 1, ranges: [] };
    const context = contextOf(diagnostic, shown);
    const refusal = diagnostic.isError ? undefined : explain(REFUSED_BY_GXX, context);
    const isError = diagnostic.isError || refusal !== undefined;
    if (!isError && warnings.length >= MOST_WARNINGS) continue;
    const errorRules = diagnostic.libraryFile ? [...RUNAWAY_ERRORS, ...LIBRARY_ERRORS] : ERRORS;
    const said = refusal ?? explain(isError ? errorRules : WARNINGS, context);
    if (!isError && !said) continue;
    const columns = place && columnsOf(place, context);
    (isError ? problems : warnings).push({
      kind: typeof said === "object" ? "unsupported" : "syntax",
      file: shown.file,
      line: shown.line,
      ...(columns && { columns }),
      message: said
        ? withArticles(typeof said === "object" ? said.unsupported : said)
        : asSentence(diagnostic.text),
      ...(said && { detail: detailOf(diagnostic) }),
    });
  }
  return { problems: inOrder(problems), warnings: inOrder(warnings) };
}
