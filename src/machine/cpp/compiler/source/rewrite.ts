/** Edits to a program's files where Clang's messages point. Every line and column stays as it was. */
import type { SourceFiles } from "../compiler.ts";
import type { Diagnostic } from "../diagnostics/parse.ts";
import { byteLength, codeOf, indexOfColumn, linesOf } from "./text.ts";

export interface Edit {
  from: number;
  to: number;
  text: string;
}

export interface Source {
  text: string;
  code: string;
}

/** `at` is the offset that a message points to, and `range` the first that it underlines. */
export type Rewrite = (source: Source, at: number, range?: Omit<Edit, "text">) => Edit[];

/** Makes what follows count as being at `offset`. */
export function resumeAt({ text }: Source, offset: number): string {
  const lines = linesOf(text.slice(0, offset));
  return `\n#line ${lines.length}\n${" ".repeat(byteLength(lines.at(-1)!))}`;
}

/** Each message is dealt with by the first of `rewrites` whose pattern it matches, if any. */
export function rewritten(
  files: SourceFiles,
  diagnostics: Diagnostic[],
  rewrites: [RegExp, Rewrite][],
): SourceFiles {
  const result = { ...files };
  for (const [file, text] of Object.entries(files)) {
    const source = { text, code: codeOf(text) };
    const starts = [
      0,
      ...[...text.matchAll(/\r\n|\r|\n/g)].map((end) => end.index + end[0].length),
    ];
    const edits = new Map<number, Edit[]>();
    for (const { place, text: message } of diagnostics) {
      const [, rewrite] = rewrites.find(([pattern]) => pattern.test(message)) ?? [];
      if (!rewrite || place?.file !== file) continue;
      const start = starts[place.line - 1] ?? text.length;
      const offsetOf = (column: number): number =>
        start + indexOfColumn(text.slice(start, starts[place.line]), column);
      const [range] = place.ranges.map(({ from, to }) => ({
        from: offsetOf(from),
        to: offsetOf(to),
      }));
      const at = offsetOf(place.column);
      edits.set(at, rewrite(source, at, range));
    }
    const inOrder = [...edits.values()].flat().sort((a, b) => a.from - b.from);
    for (const edit of inOrder.reverse())
      result[file] = result[file]!.slice(0, edit.from) + edit.text + result[file]!.slice(edit.to);
  }
  return result;
}
