/** Finds terms in a lesson as it is drawn, so that its author marks none and may reword freely. */
import { HTMLElement, parse, type Node } from "node-html-parser";
import type { LanguageName } from "../../../machine/request.ts";
import { hasOneSense, namesOf, type Glossary, type Term } from "../rules/term.ts";

/** What running text is made of. Code, headings, links, cells and the Remember box are not. */
const PROSE_TAGS = ["p", "ul", "ol", "li", "strong", "em", "blockquote", "details"];
const PROSE_CLASSES = ["prose", "one-language", "aside"];

interface Passage {
  /** HTML with no tags in it. */
  text: string;
  start: number;
  only?: string;
  isBold: boolean;
}

interface Use {
  term: Term;
  language: LanguageName;
  passage: Passage;
  start: number;
  end: number;
}

function passagesIn(node: Node, only?: string): Passage[] {
  if (!(node instanceof HTMLElement)) {
    const isBold = node.parentNode?.rawTagName === "strong";
    return [{ text: node.rawText, start: node.range[0], only, isBold }];
  }
  const { rawTagName, classList } = node;
  const isProse = PROSE_TAGS.includes(rawTagName)
    ? classList.length === 0
    : !rawTagName || PROSE_CLASSES.some((name) => classList.contains(name));
  const language = node.getAttribute("data-only") ?? only;
  return isProse ? node.childNodes.flatMap((child) => passagesIn(child, language)) : [];
}

const plain = (words: string): string => words.toLowerCase().replace(/\s+/g, " ");

/** The longest name wins, so that "pointer" is not found in "null pointer". */
function patternOf(names: string[]): RegExp {
  const choices = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s+"));
  const inWord = "[\\p{L}\\p{N}&-]";
  return new RegExp(`(?<!${inWord})(${choices.join("|")})(?:e?s)?(?!${inWord})`, "giu");
}

/**
 * One use of each term: where its own lesson sets it in bold, or else the first. A word such as
 * "key" or "pass" may be there in another sense, so only the bold one is trusted.
 */
function usesOf(
  terms: Term[],
  language: LanguageName,
  passages: Passage[],
  lessonId: string,
): Use[] {
  const named = terms.flatMap((term) => namesOf(term).map((name) => ({ name: plain(name), term })));
  if (named.length === 0) return [];
  const senses = Map.groupBy(named, ({ name }) => name);
  const pattern = patternOf([...senses.keys()]);
  const [bold, first] = [new Map<Term, Use>(), new Map<Term, Use>()];
  for (const passage of passages.filter(({ only = language }) => only === language)) {
    for (const { 0: words, 1: written, index } of passage.text.matchAll(pattern)) {
      const start = passage.start + index;
      for (const { name, term } of senses.get(plain(written)) ?? []) {
        const isTaught = term.lessonId === lessonId && passage.isBold && words === passage.text;
        if (!isTaught && !hasOneSense(term, name)) continue;
        const uses = isTaught ? bold : first;
        if (!uses.has(term))
          uses.set(term, { term, language, passage, start, end: start + words.length });
        break;
      }
    }
  }
  return [...new Map([...first, ...bold]).values()];
}

/** `attributesOf` gives those of a term's link. Terms whose links are alike share one. */
export function markTerms(
  html: string,
  lessonId: string,
  glossary: Glossary,
  attributesOf: (term: Term, language: LanguageName) => string,
): string {
  const languages = Object.keys(glossary) as LanguageName[];
  const passages = passagesIn(parse(html));
  const uses = languages
    .flatMap((language) => usesOf(glossary[language] ?? [], language, passages, lessonId))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  let result = "";
  let done = 0;
  for (const { start, end, passage } of uses) {
    if (start < done) continue;
    const words = html.slice(start, end);
    const readers = languages.filter((language) => (passage.only ?? language) === language);
    const forms = readers.map((language) => {
      const use = uses.find(
        (it) => it.language === language && it.start === start && it.end === end,
      );
      return use ? `<a ${attributesOf(use.term, language)}>${words}</a>` : words;
    });
    const apart = forms.map((form, at) => `<span data-only="${readers[at]}">${form}</span>`);
    result += html.slice(done, start) + (new Set(forms).size === 1 ? forms[0] : apart.join(""));
    done = end;
  }
  return result + html.slice(done);
}
