import { micromark } from "micromark";
import { link } from "../../course/link.ts";
import { plainLines } from "../../islands/code/escape.ts";
import { highlightLines } from "../../islands/code/highlight.ts";

const CODE_BLOCK = /<pre><code(?: class="language-(\w+)")?>([^]*?)\n?<\/code><\/pre>/g;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", quot: '"', amp: "&" };

export async function codeBlock(code: string, language?: string): Promise<string> {
  const known = language === "ts" || language === "cpp";
  const lines = known ? await highlightLines(code, language) : plainLines(code);
  const html = lines.map((line) => `<span class="code-line">${line}</span>`).join("");
  return `<pre class="code unnumbered" tabindex="0"><code>${html}</code></pre>`;
}

/** A task or a hint as HTML, with its links under the base path and its code highlighted. */
export async function renderMarkdown(markdown: string): Promise<string> {
  let html = micromark(markdown).replace(/<a href="\/(?!\/)/g, `<a href="${link("/")}`);
  for (const [block, language, escaped] of [...html.matchAll(CODE_BLOCK)]) {
    const code = escaped.replace(/&(lt|gt|quot|amp);/g, (_, name: string) => ENTITIES[name]);
    const highlighted = await codeBlock(code, language);
    html = html.replace(block, () => highlighted);
  }
  return html;
}
