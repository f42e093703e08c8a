import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { claimEmbedId, cutEmbeds, type Embed } from "./cut.ts";
import { previewEmbeds } from "./preview.ts";

/** Replaces the empty frame at /embed/ with a page for each cell. Says how many there are. */
export function writeEmbeds(site: string, base: string): number {
  const frameFile = join(site, "embed", "index.html");
  const frame = readFileSync(frameFile, "utf8");
  rmSync(frameFile);
  const taken = new Map<string, Omit<Embed, "html">>();
  const isFixture = (file: string): number => Number(file.startsWith("fixtures"));
  const files = globSync("**/index.html", { cwd: site }).sort();
  for (const file of files.sort((a, b) => isFixture(a) - isFixture(b))) {
    const source = file.replaceAll("\\", "/").replace(/index\.html$/, "");
    for (const embed of cutEmbeds(readFileSync(join(site, file), "utf8"), source, frame, base)) {
      if (!claimEmbedId(taken, embed)) continue;
      mkdirSync(join(site, "embed", embed.id));
      writeFileSync(join(site, "embed", embed.id, "index.html"), embed.html);
    }
  }
  return taken.size;
}

/** It comes after the link check and the search index, which have seen each cell in its lesson. */
export function embeds(): AstroIntegration {
  let base = "/";
  return {
    name: "stepbook:embeds",
    hooks: {
      "astro:config:done": ({ config }) => {
        base = config.base.replace(/\/?$/, "/");
      },
      "astro:server:setup": ({ server }) => {
        server.middlewares.use(previewEmbeds(() => server.resolvedUrls?.local[0] ?? "", base));
      },
      "astro:build:done": ({ dir, logger }) => {
        const started = Date.now();
        const count = writeEmbeds(fileURLToPath(dir), base);
        logger.info(`${count} embeds written in ${Date.now() - started} ms.`);
      },
    },
  };
}
