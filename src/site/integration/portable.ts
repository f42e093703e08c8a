/**
 * `--base ./` makes a site that works in any folder. Scripts are the same in every build: they find
 * each other from their own addresses, and the base path from their page. So only pages and
 * stylesheets name the base path, and here each is given the way back to the root instead.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import type { RenderBuiltAssetUrl } from "vite";
import { AuthoringError } from "../../course/authoring-error.ts";
import { PORTABLE_BASE } from "../portable-base.ts";
import { siteFiles } from "../site-files.ts";

/** The base path to build for. Astro has put a slash before whatever was asked for. */
export function baseToBuild(asked: string): string {
  if (/^\/\.\/?$/.test(asked)) return PORTABLE_BASE;
  const isAddress = /^\/(\/|[a-z]+:)/i.test(asked);
  if (!isAddress && !/\/\.\.?(\/|$)|[?#\\]/.test(asked)) return asked;
  throw new AuthoringError(
    "--base",
    `"${asked.slice(1)}" is not a path from the root of a host.`,
    "For https://example.edu/cs1/ write /cs1/. For a site that works in any folder, write ./ alone.",
  );
}

/** A file as it must be to work in any folder. Throws if it would still name `base`. */
export function madeRelative(file: string, bytes: Buffer, base: string): Buffer {
  const name = base.slice(1, -1);
  if (!bytes.includes(name)) return bytes;
  // Anything else is read by a script, which would take an address to start from its own page.
  if (/\.(html|css)$/.test(file)) {
    const root = "../".repeat(file.split("/").length - 1) || "./";
    const text = bytes.toString().replace(new RegExp(`(?<![\\w.:-])${base}`, "g"), root);
    if (!text.includes(name)) return Buffer.from(text);
  }
  throw new AuthoringError(
    `/${file}`,
    "This file holds an address from the root of the host, so the site could not be moved.",
    "Give it the path alone, and call link() on that in the browser.",
  );
}

const renderBuiltUrl: RenderBuiltAssetUrl = (_file, { hostType, ssr }) =>
  hostType === "js" && !ssr ? { relative: true } : undefined;

/** It comes after whatever reads or writes pages, and before the list of files for offline use. */
export function portable(): AstroIntegration {
  let base = "/";
  return {
    name: "stepbook:portable",
    hooks: {
      "astro:config:setup": ({ command, config, updateConfig }) => {
        base = baseToBuild(config.base);
        if (base === PORTABLE_BASE) updateConfig({ base: command === "build" ? base : "/" });
        updateConfig({ vite: { experimental: { renderBuiltUrl } } });
      },
      "astro:build:done": ({ dir }) => {
        if (base !== PORTABLE_BASE) return;
        const site = fileURLToPath(dir);
        for (const file of siteFiles(site)) {
          const built = readFileSync(join(site, file));
          const moved = madeRelative(file, built, base);
          if (moved !== built) writeFileSync(join(site, file), moved);
        }
      },
    },
  };
}
