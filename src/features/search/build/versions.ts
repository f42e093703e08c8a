import { parse } from "node-html-parser";

/** A page's searchable text as each language's readers have it, for the index. */
export function searchableVersions(path: string, html: string): { url: string; content: string }[] {
  if (!html.includes("data-pagefind-body")) return [];
  const hasCpp = /<html[^>]* data-cpp/.test(html);
  return (hasCpp ? ["typescript", "cpp"] : ["typescript"]).flatMap((language) => {
    const main = parse(html).querySelector("[data-pagefind-body]");
    if (!main) return [];
    for (const part of main.querySelectorAll("[data-only]"))
      if (part.getAttribute("data-only") !== language) part.remove();
    for (const part of main.querySelectorAll("[data-anchor]"))
      part.setAttribute("id", part.getAttribute("data-anchor") ?? "");
    // Students search for an error message or a line of code that the text quotes.
    for (const quoted of main.querySelectorAll(".fenced")) {
      const lines = parse(quoted.querySelector("pre")?.innerHTML ?? "").querySelectorAll(
        ".code-line",
      );
      quoted.set_content(`<p>${lines.map(({ rawText }) => rawText).join(" ")}</p>`);
    }
    main.setAttribute("data-pagefind-filter", `language:${language}`);
    const content = `<html lang="en-GB"><body>${main.outerHTML}</body></html>`;
    return { url: `/${path}?language=${language}`, content };
  });
}
