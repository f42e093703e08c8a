import { micromark } from "micromark";
import { currentCourse } from "../../course/course.ts";
import { leftOutPaths } from "../../course/edition.ts";
import { currentLesson } from "../../course/lesson.ts";
import { link } from "../../course/link.ts";
import { resolveLink } from "../../course/resolve-link.ts";
import { plainLines } from "../../islands/code/escape.ts";
import { highlightLines } from "../../islands/code/highlight.ts";

const CODE_BLOCK = /<pre><code(?: class="language-(\w+)")?>([^]*?)\n?<\/code><\/pre>/g;
const LINK = /<a href="([^"]*)"([^>]*)>([^]*?)<\/a>/g;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", quot: '"', amp: "&" };

export async function codeBlock(code: string, language?: string): Promise<string> {
  const known = language === "ts" || language === "cpp";
  const lines = known ? await highlightLines(code, language) : plainLines(code);
  const html = lines.map((line) => `<span class="code-line">${line}</span>`).join("");
  return `<pre class="code unnumbered" tabindex="0"><code>${html}</code></pre>`;
}

const CODE_OR_TAG = /(<code[^]*?<\/code>|<[^>]*>)/;

/** Curls quotes, as MDX does for the lesson's text around an exercise. */
function curlQuotes(html: string): string {
  let before = "";
  const parts = html.split(CODE_OR_TAG).map((part, index) => {
    if (index % 2 === 1) {
      if (part.startsWith("<code")) before = "code";
      return part;
    }
    return part.replace(/&quot;|[^]/g, (mark) => {
      const opens = /^[\s([“‘]?$/.test(before);
      if (mark === "&quot;") return (before = opens ? "“" : "”");
      return (before = mark === "'" ? (opens ? "‘" : "’") : mark);
    });
  });
  return parts.join("");
}

/** A task or a hint as HTML, with links as in a lesson and its code highlighted. */
export async function renderMarkdown(
  markdown: string,
  page: { locals: App.Locals },
): Promise<string> {
  let html = curlQuotes(micromark(markdown)).replace(
    LINK,
    (_, href: string, rest: string, text: string) => {
      const target = resolveLink(href, currentLesson(page).id, leftOutPaths(currentCourse(page)));
      if (target === undefined) return text;
      return `<a href="${/^\/(?!\/)/.test(target) ? link(target) : target}"${rest}>${text}</a>`;
    },
  );
  for (const [block, language, escaped] of [...html.matchAll(CODE_BLOCK)]) {
    const code = escaped.replace(/&(lt|gt|quot|amp);/g, (_, name: string) => ENTITIES[name]);
    const highlighted = await codeBlock(code, language);
    html = html.replace(block, () => highlighted);
  }
  return html;
}
