import type { LibraryHeader } from "../header/library-header.ts";
import { EVERY_HEADER, type Unit } from "./units.ts";

const REFERENCE = /^\s*(<[^;(){}]*>)?\s*(const\s*)?[&*]/;
const ONE_ARGUMENT = /^\s*\((?:[^(),]|\([^()]*\))*\)/;
const STREAMS = "ifstream ofstream fstream istringstream ostringstream stringstream".split(" ");

/** g++ declares these in part without their own header. That is enough for the uses that match. */
const PARTIAL = new Map([
  ...[...STREAMS, "array", "tuple"].map((name) => [name, REFERENCE] as const),
  ["remove", ONE_ARGUMENT],
]);

const WORD = /(?<qualifier>\bstd\s*::\s*|\.\s*|->\s*)?\b(?<word>[A-Za-z]\w*)/g;
/** Even without `std::`, these can only mean the library's. */
const SURELY_LIBRARY = /^(string\s+\w|cout\s*<<|cin\s*>>)/;
const DIRECTIVE = /^[ \t]*#(?:\\\r?\n|.)*/gm;
const LOOKAHEAD = 200;

function* usesIn(code: string) {
  for (const { 0: whole, groups, index } of code.matchAll(WORD)) {
    const { qualifier, word } = groups as { qualifier?: string; word: string };
    const end = index + whole.length;
    const isMember = /^[.-]/.test(qualifier ?? "");
    yield {
      word,
      isMember,
      isQualified: !!qualifier && !isMember,
      after: code.slice(end, end + LOOKAHEAD),
    };
  }
}

/** The library's names that a unit mentions, and that g++ would not have declared for it. */
export function hiddenNames({ passages }: Unit, library: LibraryHeader): Set<string> {
  const hidden = new Set<string>();
  const included = new Set<string>();
  const isDeclared = (name: string) =>
    included.has(EVERY_HEADER) || library.headersOf(name).some((header) => included.has(header));

  for (const { code, header } of passages) {
    // A use that comes before its `#include` is an error too. A macro's body is not yet a use.
    for (const { word, isMember, isQualified, after } of usesIn(code.replace(DIRECTIVE, ""))) {
      const isLibrary = isQualified || (!isMember && SURELY_LIBRARY.test(word + after));
      if (isLibrary && !isDeclared(`std::${word}`) && !PARTIAL.get(word)?.test(after))
        hidden.add(`std::${word}`);
    }
    if (header) included.add(library.known.has(header) ? header : EVERY_HEADER);
  }

  for (const { code } of passages)
    for (const { word, isMember, after } of usesIn(code))
      for (const name of [`::${word}`, `std::${word}`]) {
        const isEnough =
          name !== `::${word}` && PARTIAL.has(word) && (isMember || PARTIAL.get(word)!.test(after));
        if (library.has(name) && !isEnough && !isDeclared(name)) hidden.add(name);
      }
  return hidden;
}
