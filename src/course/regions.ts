import type { Sentences } from "../trace/narration-authored.ts";
import { AuthoringError } from "./authoring-error.ts";

/** Lines of a file once its markers are gone, counted from 1, both ends included. */
export interface LineRange {
  from: number;
  to: number;
}

const MARKER = /^\s*\/\/\s*#(region|endregion)\b\s*(.*?)\s*$/;

const SENTENCE = /^\s*\/\/\s*#say\b\s*(?:if (true|false):)?\s*(.*?)\s*$/;

/** Takes the `// #region`, `// #endregion` and `// #say` lines out of a file, noting what they held. */
export function splitRegions(
  text: string,
  where: string,
): { source: string; regions: Map<string, LineRange>; sentences: Sentences } {
  const lines: string[] = [];
  const regions = new Map<string, LineRange>();
  const sentences: Sentences = {};
  const open: LineRange[] = [];

  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const [, marker, name = ""] = MARKER.exec(line) ?? [];
    const fail = (problem: string, fix: string) =>
      new AuthoringError(`${where}:${index + 1}`, problem, fix);
    const [says, when = "always", sentence] = SENTENCE.exec(line) ?? [];
    if (says) {
      if (!sentence) throw fail("This #say has no sentence.", "Write one after it, or remove it.");
      const said = (sentences[lines.length + 1] ??= {});
      const key = when as keyof typeof said;
      said[key] = said[key] ? `${said[key]} ${sentence}` : sentence;
    } else if (!marker) {
      lines.push(line);
    } else if (marker === "region") {
      if (!name) throw fail("This region has no name.", "Write a name after #region.");
      if (regions.has(name)) throw fail(`There are two regions "${name}".`, "Rename one of them.");
      const range = { from: lines.length + 1, to: lines.length };
      regions.set(name, range);
      open.push(range);
    } else {
      const range = open.pop();
      if (!range) throw fail("This #endregion ends no region.", "Remove it, or open a region.");
      range.to = lines.length;
    }
  }

  for (const [name, range] of regions) {
    if (!open.includes(range)) continue;
    throw new AuthoringError(where, `The region "${name}" never ends.`, "Add // #endregion.");
  }
  return { source: lines.join("\n"), regions, sentences };
}

/** Those lines of `source`, without their shared indentation or blank lines at either end. */
export function cutLines(source: string, { from, to }: LineRange): string {
  const lines = source.split("\n").slice(from - 1, to);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  const text = lines.map((line) => line.slice(indent)).join("\n");
  return text.replace(/^\n+/, "").trimEnd();
}
