/**
 * Merge sort and the two bounds take any type of value, in any order, because the games need that.
 * A beginner needs neither, so a lesson can show and run the same file with both cut out.
 */
import { isCppSource } from "../machine/request.ts";
import { AuthoringError } from "./authoring-error.ts";
import type { Lesson } from "./lesson.ts";
import type { Program } from "./program.ts";

const CUTS: [pattern: RegExp, replacement: string][] = [
  [/^import type \{ Block \}.*\n+/m, ""],
  [/^(\/\/ If less |\s+less\?: ).*\n/gm, ""],
  [/less \? less\([^()]*\) : /g, ""],
  [/, less\)/g, ")"],
  [/(Block|ArrayLike)<T>/g, "number[]"],
  [/<T>\(/g, "("],
  [/: T\b/g, ": number"],
];

const cut = (code: string): string =>
  CUTS.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), code);

/** The program for numbers alone, compared by `<`. */
export function simpleProgram(lesson: Pick<Lesson, "id">, program: Program): Program {
  // The games do not run the C++, which is for numbers as it stands.
  if (isCppSource(program.file)) return program;
  const source = cut(program.source);
  const isLeftOver = /\b(less|T)\b/.test(source.replace(/\/\/.*/g, ""));
  if (source === program.source || isLeftOver) {
    throw new AuthoringError(
      lesson.id,
      `${program.file} has no simple form.`,
      "Remove `simple`. It is for merge-sort.ts, lower-bound.ts and upper-bound.ts in algorithms/.",
    );
  }
  return { ...program, source, sentences: movedSentences(program), excerpt: cut(program.excerpt) };
}

/** Lines are cut, so each sentence's line is tagged with its old number to find its new one. */
function movedSentences({ source, sentences }: Program): Program["sentences"] {
  const tag = (text: string, at: number) => (sentences[at + 1] ? `${text} //@${at + 1}` : text);
  const lines = cut(source.split("\n").map(tag).join("\n")).split("\n");
  return Object.fromEntries(
    lines.flatMap((text, at) => {
      const old = / \/\/@(\d+)$/.exec(text)?.[1];
      return old ? [[at + 1, sentences[Number(old)]]] : [];
    }),
  );
}
