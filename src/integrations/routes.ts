import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { AstroIntegration } from "astro";
import { PACKAGE } from "../course/paths.ts";

/** Every address of the site, and the file in src/ that answers it. */
const ROUTES = {
  "/": "routes/index.astro",
  "/404": "routes/404.astro",
  "/[chapter]/[lesson]": "routes/[chapter]/[lesson].astro",
  "/embed": "routes/embed/index.astro",
  "/lab": "routes/lab.astro",
  "/marks": "routes/marks/index.astro",
  "/marks/exercises.json": "routes/marks/exercises.json.ts",
  "/offline": "routes/offline.astro",
  "/play/bird": "routes/play/bird.astro",
  "/play/mastermind": "routes/play/mastermind.astro",
  "/play/modwordle": "routes/play/modwordle.astro",
  "/play/words/[name].txt": "routes/play/words/[name].txt.ts",
  "/playground": "routes/playground.astro",
  "/progress": "routes/progress.astro",
  "/solutions/[id].json": "routes/solutions/[id].json.ts",
};

export function routes(): AstroIntegration {
  return {
    name: "stepbook:routes",
    hooks: {
      "astro:config:setup": ({ config, injectRoute }) => {
        const lacking = readdirSync(join(PACKAGE, "public"))
          .filter((name) => !existsSync(new URL(name, config.publicDir)))
          .map((name) => [`/${name}`, "routes/public-file.ts"]);
        for (const [pattern, file] of [...Object.entries(ROUTES), ...lacking])
          injectRoute({ pattern, entrypoint: join(PACKAGE, "src", file) });
      },
    },
  };
}
