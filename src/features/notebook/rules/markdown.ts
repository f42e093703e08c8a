import { micromark } from "micromark";

const MAX_LENGTH = 20_000;
const MAX_MARKS = 1000;
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){10}|^[ \t]{60}/m;

/**
 * Parsing takes quadratic time on heaps of emphasis marks, brackets or nested lists. A link from a
 * stranger must not hang the page, so such a note is shown as plain text.
 */
export function isTooIntricate(markdown: string): boolean {
  if (markdown.length > MAX_LENGTH) return true;
  const marks = markdown.match(/[*_[\]>]|^[ \t]*(?:[-+]|\d+[.)])/gm)?.length ?? 0;
  return marks > MAX_MARKS || DEEP_NESTING.test(markdown);
}

/**
 * A note as HTML that is safe to show whoever wrote it: tags stay text, an image becomes a link,
 * and a link with a scheme such as `javascript:` loses its address.
 */
export function renderNote(markdown: string): string {
  const html = micromark(markdown, {
    extensions: [{ disable: { null: ["htmlFlow", "htmlText", "labelStartImage"] } }],
  });
  // All of the writer's own angle brackets are escaped by now, so these match only real tags.
  return html
    .replace(/<a href=""[^>]*>/g, "<a>")
    .replaceAll("<a href=", '<a rel="noreferrer nofollow" href=')
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replace(/<(\/?)h1>/g, "<$1h2>");
}
