import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { parse } from "node-html-parser";
import { AuthoringError } from "../../course/authoring-error.ts";
import { lessonFolders } from "../../course/lesson.ts";
import { RESERVED } from "../../course/settings.ts";
import { PORTABLE_BASE } from "../portable-base.ts";

/** Stands for wherever the site will be hosted. Nothing is ever fetched from it. */
const ORIGIN = "https://book.invalid";

interface BuiltPage {
  ids: Set<string>;
  targets: string[];
  /** Those targets that the page itself loads. */
  sources: string[];
}

function readPage(html: string): BuiltPage {
  const root = parse(html);
  const values = (name: string) =>
    root.querySelectorAll(`[${name}]`).map((element) => element.getAttribute(name) ?? "");
  const sources = values("src");
  return { ids: new Set(values("id")), targets: [...values("href"), ...sources], sources };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** One error for each link in the built site that leads to no page, file or anchor. */
export function findBrokenLinks(site: string, base: string): AuthoringError[] {
  const pages = new Map(
    globSync("**/*.html", { cwd: site }).map((file) => [
      file.replaceAll("\\", "/").replace(/(^|\/)index\.html$/, "$1"),
      readPage(readFileSync(join(site, file), "utf8")),
    ]),
  );
  const isFile = (path: string) => statSync(join(site, path), { throwIfNoEntry: false })?.isFile();
  return brokenLinks(pages, base, (path) => Boolean(isFile(path)));
}

/** The same for one lesson. Of its links to other pages, only those to no lesson can be seen. */
export function brokenLinksOfLesson(id: string, html: string, base: string): AuthoringError[] {
  const lessons = lessonFolders();
  const text = parse(html).querySelector("main")?.outerHTML ?? "";
  const page = { ...readPage(text), ids: readPage(html).ids };
  page.targets = page.targets.filter((target) => !/^\/(@|src\/|node_modules\/)/.test(target));
  const exists = (path: string): boolean =>
    path === "" ||
    RESERVED.includes(path.split("/")[0]) ||
    /^(review|quiz|glossary|chapters\/[^/]+\/summary)\/$/.test(path) ||
    lessons.has(path.replace(/\/$/, "")) ||
    /\.\w+$|^_image/.test(path);
  return brokenLinks(new Map([[`${id}/`, page]]), base, exists);
}

/** `exists` is asked about any path that is none of the `pages`. */
function brokenLinks(
  pages: Map<string, BuiltPage>,
  base: string,
  exists: (path: string) => boolean,
): AuthoringError[] {
  function fault(target: string, from: string): [problem: string, fix: string] | undefined {
    const url = URL.parse(target, ORIGIN + base + from);
    if (!url) return ["is not an address", "Correct it."];
    if (url.origin !== ORIGIN) {
      if (url.protocol === "data:" || !pages.get(from)?.sources.includes(target)) return undefined;
      return [
        "loads from another host, which the book's security policy forbids",
        "Put the file in public/, or link to it instead.",
      ];
    }
    if (!url.pathname.startsWith(base)) {
      return [
        `leaves the ${base === PORTABLE_BASE ? "site's folder" : `base path ${base}`}`,
        "Write it as a Markdown link: [text](/chapter/lesson/).",
      ];
    }
    const path = decode(url.pathname.slice(base.length));
    const page = pages.get(path) ?? pages.get(`${path}/`);
    if (!page) {
      if (exists(path)) return undefined;
      const fix = /\.\w+$/.test(path)
        ? "Put the file in public/, and write its address from there, as in /notes.pdf."
        : "Correct the address. A lesson's is /chapter/lesson/.";
      return ["leads to no page or file", fix];
    }
    const anchor = decode(url.hash.slice(1));
    // A fragment such as #code=... carries data for a script, and names no element.
    if (!anchor || anchor.includes("=") || page.ids.has(anchor)) return undefined;
    return [
      `names an anchor that /${path} does not have`,
      "Copy the address from the link beside the heading.",
    ];
  }

  return [...pages].flatMap(([from, { targets }]) =>
    [...new Set(targets)].flatMap((target) => {
      const [problem, fix = ""] = fault(target, from) ?? [];
      const shown = target.replace(PORTABLE_BASE, "/");
      return problem ? new AuthoringError(`/${from}`, `The link "${shown}" ${problem}.`, fix) : [];
    }),
  );
}

export function linkCheck(): AstroIntegration {
  let base = "/";
  return {
    name: "stepbook:links",
    hooks: {
      "astro:config:done": ({ config }) => {
        base = new URL(config.base.replace(/\/?$/, "/"), ORIGIN).pathname;
      },
      "astro:build:done": ({ dir, logger }) => {
        const [first, ...others] = findBrokenLinks(fileURLToPath(dir), base);
        for (const { message } of others) logger.error(message);
        if (first) throw first;
      },
    },
  };
}
