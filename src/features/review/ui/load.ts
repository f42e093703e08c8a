/** Fetches what a question needs. */
import type { LanguageName } from "../../../machine/request.ts";
import { isObject } from "../../../storage/record.ts";
import { link } from "../../../ui/link.ts";
import type { PlacedIdea } from "../rules/ideas.ts";
import type { Template } from "../rules/template.ts";

export const NOT_LOADED = "The questions did not load. Check your connection.";
export const GONE = "This question is no longer in the book.";

async function get(path: string): Promise<Response> {
  const response = await fetch(link(path)).catch(() => undefined);
  if (!response?.ok) throw new Error(response?.status === 404 ? GONE : NOT_LOADED);
  return response;
}

const templates = new Map<LanguageName, Template[]>();

export async function loadTemplates(language: LanguageName): Promise<Template[]> {
  const loaded: Template[] =
    templates.get(language) ?? (await (await get(`/review/${language}.json`)).json());
  templates.set(language, loaded);
  return loaded;
}

/** Astro writes each value of an island's props as [type, value]. Type 1 is an array. */
function revive([type, value]: [number, unknown]): unknown {
  if (type === 1 && Array.isArray(value)) return value.map(revive);
  if (!isObject(value)) return value;
  const fields = Object.entries(value as Record<string, [number, unknown]>);
  return Object.fromEntries(fields.map(([name, field]) => [name, revive(field)]));
}

/** HTML of another page, with its links still leading where they did. */
function rebased(html: string, page: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const name of ["href", "src"]) {
    for (const element of body.querySelectorAll(`[${name}]`))
      element.setAttribute(name, URL.parse(element.getAttribute(name) ?? "", page)?.href ?? "");
  }
  return body.innerHTML;
}

/** A question may hold any of a lesson's components, such as a listing, and needs their styles. */
async function adoptStyles(page: Document, address: string): Promise<void> {
  const stylesOf = ({ head }: Document) =>
    head.querySelectorAll<HTMLElement>(":scope > :is(link[rel=stylesheet], style)");
  const nameOf = (style: HTMLElement): string | null =>
    style instanceof HTMLLinkElement ? style.href : style.textContent;
  const present = new Set(Array.from(stylesOf(document), nameOf));
  const loads = Array.from(stylesOf(page), (original) => {
    const style = document.importNode(original, true);
    const href = style.getAttribute("href");
    if (href) style.setAttribute("href", new URL(href, address).href);
    if (present.has(nameOf(style))) return undefined;
    document.head.append(style);
    return href && new Promise((settle) => (style.onload = style.onerror = settle));
  });
  await Promise.all(loads);
}

interface QuestionProps {
  id: string;
  choices: { reply: string }[];
}

/**
 * A lesson's own question, as it stands in the lesson today. It is taken from the built page, as an
 * embed is, so that the build runs no program twice.
 */
export async function loadWritten<Props extends QuestionProps>(
  idea: PlacedIdea,
): Promise<{ props: Props; html: string }> {
  const response = await get(`/${idea.lesson.id}/`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const island of page.querySelectorAll("[data-cell] astro-island[props]")) {
    const props = revive([0, JSON.parse(island.getAttribute("props") ?? "{}")]) as Props;
    if (props.id !== idea.id || !props.choices) continue;
    for (const choice of props.choices) choice.reply = rebased(choice.reply, response.url);
    const html = island.querySelector("astro-slot")?.innerHTML ?? "";
    await adoptStyles(page, response.url);
    return { props, html: rebased(html, response.url) };
  }
  throw new Error(GONE);
}
