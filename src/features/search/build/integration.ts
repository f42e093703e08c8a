import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import * as pagefind from "pagefind";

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
            errors.push(...(await index.addDirectory({ path: site })).errors);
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
