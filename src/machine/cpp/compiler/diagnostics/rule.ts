import type { SourceFiles } from "../compiler.ts";
import type { LibraryHeader } from "../header/library-header.ts";
import type { Diagnostic } from "./parse.ts";

/** What is known of the unit that was compiled. */
export interface Setting {
  /** All of the program's files. */
  files: SourceFiles;
  library: LibraryHeader;
  hidden: Set<string>;
}

/** One of Clang's messages, and the code that it is about. Code has no comments, and its strings are blank. */
export interface Context extends Setting {
  diagnostic: Diagnostic;
  /** The line as it was written. */
  text: string;
  /** The line's code, before and from the place. */
  before: string;
  after: string;
  /** The lines of the file's code, and this one's number. */
  code: string[];
  line: number;
}

export type Explanation = string | { unsupported: string };

/**
 * A pattern for Clang's words, and what to say instead: a sentence with `$1` for each group, or a
 * function, which may leave it to a later rule.
 */
export type Rule = [
  pattern: RegExp,
  say: string | ((context: Context, ...groups: string[]) => Explanation | false | undefined),
];

/** Types as a student writes them. */
export function tidy(words: string): string {
  return words
    .replace(/ \(aka '[^']*'\)/g, "")
    .replace(/\b__2::/g, "")
    .replace(/(?:std::)?basic_(\w+)<char(?:, (?:std::)?(?:char_traits|allocator)<char>)*>/g, "$1")
    .replace(/ (\*|&)(?=['*&),])/g, "$1");
}

export const bare = (type: string): string => type.replace(/^const /, "");

export function explain(rules: Rule[], context: Context): Explanation | undefined {
  const words = tidy(context.diagnostic.text);
  for (const [pattern, say] of rules) {
    const match = pattern.exec(words);
    if (!match) continue;
    const said =
      typeof say === "string"
        ? say.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? "")
        : say(context, ...match.slice(1));
    if (said) return said;
  }
  return undefined;
}

/** The text of the first note that matches, by its groups. */
export function noteMatching({ diagnostic }: Context, pattern: RegExp): string[] | undefined {
  for (const { text } of diagnostic.notes) {
    const match = pattern.exec(tidy(text));
    if (match) return match.slice(1);
  }
  return undefined;
}
