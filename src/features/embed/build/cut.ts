// An embed is a cell cut from the finished page that shows it and set in an empty frame. So no
// program is run again, and an embed can hold nothing that its lesson does not.
import { parse, type HTMLElement } from "node-html-parser";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { embedId } from "../../../ui/embed-id.ts";
import { SAVED_WORK_EVENT } from "../../../ui/hydration/options.ts";
import { escapeHtml } from "../../../player/code/escape.ts";

export interface Embed {
  id: string;
  /** The path of the page that it was cut from, under the base. */
  source: string;
  html: string;
  isExercise: boolean;
}

const STYLES = "head link[rel=stylesheet], head style";

const escapeAttribute = (text: string): string => escapeHtml(text).replaceAll('"', "&quot;");

/** `frame` is the page that src/site/pages/embed.astro builds, with slots to fill. */
export function cutEmbeds(page: string, source: string, frame: string, base: string): Embed[] {
  if (!page.includes("data-cell=")) return [];
  const root = parse(page, { comment: true });
  // The parser's own serialisation is not exact, and the security policy knows scripts by hash.
  const textOf = ({ range }: HTMLElement): string => page.slice(...range);
  const styles = root.querySelectorAll(STYLES).map(textOf);
  // A script that cells share is written once, beside the first of them.
  const scripts = root.querySelectorAll("main script").filter(isCode).map(textOf);
  const inlineStyles = root.querySelectorAll("main style").map(textOf);
  // A title that differs between the languages is in two parts.
  const heading = root.querySelector("h1");
  const language = root.querySelector("html")?.getAttribute("data-language");
  const title = (heading?.querySelector(`[data-only=${language}]`) ?? heading)?.text.trim() ?? "";
  const linkText = heading?.querySelector("[data-only]") ? heading.innerHTML : escapeHtml(title);

  const cells = root.querySelectorAll("[data-cell]");
  // A cell's versions, one for each language, share an anchor and an embed.
  const groups = Map.groupBy(cells, (cell) => cell.getAttribute("data-anchor") ?? cell);
  return [...groups.values()].map((versions) => {
    const cell = versions.find(({ id }) => id) ?? versions[0];
    // With one version, the embed shows it whichever language the reader has chosen.
    const whole =
      versions.length > 1
        ? versions.map(textOf).join("")
        : textOf(cell).replace(/^(<[^>]*?) data-only="\w+"/, "$1");
    const id = embedId(cell.getAttribute("data-cell") ?? "");
    const address = base + source + (cell.id && `#${cell.id}`);
    const slots: Record<string, string> = {
      id: escapeAttribute(id),
      title: escapeAttribute(title),
      source: escapeAttribute(source),
      link: `<a href="${escapeAttribute(address)}">${linkText}</a>`,
      styles: [...styles, ...inlineStyles].filter((style) => !frame.includes(style)).join(""),
      directive: scripts.find(isDirective) ?? "",
      scripts: scripts.filter((script) => !isDirective(script)).join(""),
      cell: scripts
        .reduce((html, script) => html.replace(script, ""), whole)
        .replace(/(<a\s[^>]*\bhref=")#/g, (_, start) => `${start}${base}${source}#`),
    };
    const html = frame.replace(
      /<meta name="slot" content="(\w+)"\s*\/?>|\[\[(\w+)\]\]/g,
      (whole, tag?: string, word?: string) => slots[tag ?? word ?? ""] ?? whole,
    );
    return { id, source, html, isExercise: cell.id === `exercise-${id}` };
  });
}

/** `client:replay` starts no island, and must record what a reader does while the rest is held back. */
function isDirective(script: string): boolean {
  return script.includes(SAVED_WORK_EVENT);
}

function isCode(script: HTMLElement): boolean {
  return !script.getAttribute("type")?.includes("json");
}

/** Says whether the id was free. An exercise may be shown again, but any other repeat is a clash. */
export function claimEmbedId(taken: Map<string, Omit<Embed, "html">>, embed: Embed): boolean {
  const { id, source, isExercise } = embed;
  const other = taken.get(id);
  if (!other) taken.set(id, { id, source, isExercise });
  if (!other || (isExercise && other.isExercise)) return !other;
  const where = other.source === source ? "another on the same page" : `one on /${other.source}`;
  throw new AuthoringError(
    source.replace(/\/$/, ""),
    `A cell here and ${where} would both be embedded at /embed/${id}/.`,
    "Give the newer cell, game or exercise another id.",
  );
}
