/** Searches a built site as a curious student would. */
import { globSync, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const filesIn = (pattern: string) =>
  globSync(pattern).filter((path) => statSync(path).isFile());

/** The search index and the published C++ are compressed. A part of the compiler cannot be unzipped alone. */
export function textOf(path: string): string {
  const bytes = readFileSync(path);
  try {
    return gunzipSync(bytes).toString();
  } catch {
    return bytes.toString();
  }
}

/** Letters and digits alone, which outlast highlighting, JSON and HTML's escapes. */
export const essence = (text: string) =>
  text
    .replace(/(<|&lt;)\/?span\b.*?(>|&gt;)/g, "")
    .replace(/&#?\w+;|\\+(u[\da-f]{4}|[nt])/gi, "")
    .replace(/[^a-z\d]/gi, "");

/** Each run of three lines that is long enough to be no coincidence. */
export function passages(text: string): string[] {
  const lines = text.split("\n").map(essence).filter(Boolean);
  return lines.map((_, i) => lines.slice(i, i + 3).join("")).filter(({ length }) => length >= 40);
}

const WINDOW = 40;

/** Those of the `needles` that occur in `text`, found in one pass. */
export function occurring(needles: string[], text: string): Set<string> {
  const byStart = Map.groupBy(needles, (needle) => needle.slice(0, WINDOW));
  const prefixes = new Set(needles.map((needle) => needle.slice(0, 4)));
  const found = new Set<string>();
  for (let at = 0; at < text.length; at++) {
    if (!prefixes.has(text.slice(at, at + 4))) continue;
    for (const needle of byStart.get(text.slice(at, at + WINDOW)) ?? []) {
      if (text.startsWith(needle, at)) found.add(needle);
    }
  }
  return found;
}

/** An answer shares lines with its starter and its lesson. Only what is its own can give it away. */
export function secretsOf(answers: string[], open: string[]): string[] {
  // Readers see the code without these marks.
  const shown = (path: string) => textOf(path).replace(/^.*#(end)?region.*$|\/\/ #say.*$/gm, "");
  const openText = open.map((path) => essence(shown(path)));
  const all = answers.flatMap((path) => passages(textOf(path)));
  const shared = occurring(all, openText.join("\n"));
  return all.filter((passage) => !shared.has(passage));
}
