/** What counts as the same word, in a query and on a page. */

/** Case, accents and the ways of typing a power make no difference: n², n^2 and N2 are one. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}^]|\(\)/gu, "")
    .replace(/[‘’]/g, "'");

const AMERICAN: [RegExp, string][] = [
  [/(?<=\p{L}{2}[^s\s][iy])z(?=e|ing|ation|\b)/gu, "s"],
  [/(?<=behavi|neighb|\bcol|fav|hon|\blab)or(?!ad|at)/g, "our"],
  [/\b(cent|met)er(?=s?\b)/g, "$1re"],
  [/\bgray/g, "grey"],
];

/** Of lower-case text. */
export const british = (text: string): string =>
  AMERICAN.reduce((spelt, [pattern, ours]) => spelt.replace(pattern, ours), text);

const WORD = /[\p{L}\p{N}]+/gu;

export const wordsIn = (text: string): string[] => fold(text).replaceAll("'", "").match(WORD) ?? [];

/** "siftDown" gives "sift Down". */
export const splitCamelCase = (text: string): string =>
  text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");

/** A word, and whatever it may be the plural of. */
export function singulars(word: string): string[] {
  const endings = [word.replace(/ies$/, "y"), word.replace(/(?<=[sx]|[cs]h)es$/, "")];
  return [word, ...endings, word.replace(/(?<=..[^s])s$/, "")];
}

/** Two words are forms of one if they share any of these. */
export function rootsOf(word: string): string[] {
  const stem = /^(.*[aeiouy].*)(?:ed|ing)$/.exec(word)?.[1];
  if (!stem) return singulars(word);
  const roots = [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
  return [word, ...roots.filter((root) => root.length > 2)];
}

/** These make a question of a query, and say nothing of its subject. */
export const FILLERS = new Set(
  "a an the what whats is are how do does i to of in my why mean means vs versus and between difference explain definition meaning example fix work works cpp std".split(
    " ",
  ),
);
