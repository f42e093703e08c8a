import { globSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import * as pagefind from "pagefind";
import { searchableVersions } from "./versions.ts";

/** Controls, code and figures from runs would swamp the prose. A cell may opt in. */
const LEFT_OUT = [".cell:not([data-searchable])", "pre", "button", "label", "select", "svg"];

/** Pagefind writes its ready-made interfaces too. The book has its own. */
const UNUSED = /^pagefind-.*(ui|highlight)\.(js|css)$/;

export function searchIndex(): AstroIntegration {
  return {
    name: "stepbook:search",
    hooks: {
      "astro:build:done": async ({ dir }) => {
        const site = fileURLToPath(dir);
        const outputPath = join(site, "pagefind");
        try {
          const { index, errors } = await pagefind.createIndex({ excludeSelectors: LEFT_OUT });
          if (index) {
            for (const file of globSync("**/index.html", { cwd: site }).sort()) {
              const path = file.replaceAll("\\", "/").replace(/index\.html$/, "");
              for (const version of searchableVersions(
                path,
                readFileSync(join(site, file), "utf8"),
              ))
                errors.push(...(await index.addHTMLFile(version)).errors);
            }
            errors.push(...(await index.writeFiles({ outputPath })).errors);
          }
          if (errors.length > 0) throw new Error(`Pagefind failed: ${errors.join("\n")}`);
        } finally {
          await pagefind.close();
        }
        for (const name of readdirSync(outputPath)) {
          if (UNUSED.test(name)) rmSync(join(outputPath, name));
        }
      },
    },
  };
}
