import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { AstroIntegration } from "astro";
import { PACKAGE } from "../../course/paths.ts";

/** Every address of the site, and the file in src/ that answers it. */
const ROUTES = {
  "/": "site/pages/index.astro",
  "/404": "site/pages/404.astro",
  "/[chapter]/[lesson]": "site/pages/lesson.astro",
  "/assignments/[id]": "features/assignment/pages/assignment.astro",
  "/assignments/[id].json": "features/assignment/pages/assignment.json.ts",
  "/chapters/[id]/summary": "site/pages/summary.astro",
  "/embed": "site/pages/embed.astro",
  "/glossary": "features/glossary/pages/glossary.astro",
  "/glossary/terms.json": "features/search/pages/terms.json.ts",
  "/lab": "features/lab/pages/lab.astro",
  "/marks": "features/marking/pages/marks.astro",
  "/marks/exercises.json": "features/marking/pages/exercises.json.ts",
  "/marks/lesson-code/[id].json": "features/similarity/pages/lesson-code.json.ts",
  "/offline": "features/offline/pages/offline.astro",
  "/play/bird": "features/games/pages/bird.astro",
  "/play/mastermind": "features/games/pages/mastermind.astro",
  "/play/modwordle": "features/games/pages/modwordle.astro",
  "/play/words/[name].txt": "features/games/pages/word-list.txt.ts",
  "/playground": "features/notebook/pages/playground.astro",
  "/progress": "features/progress/pages/progress.astro",
  "/puzzles/[id].json": "features/exercise/pages/puzzle.json.ts",
  "/quiz": "features/review/pages/quiz.astro",
  "/review": "features/review/pages/review.astro",
  "/review/[language].json": "features/review/pages/templates.json.ts",
  "/solutions/[id].json": "features/exercise/pages/solution.json.ts",
};

/** The frame uses features, so their pages are handed it under a name, and import no file of it. */
const FRAME = { "virtual:stepbook/page": join(PACKAGE, "src/site/layouts/Page.astro") };

export function routes(): AstroIntegration {
  return {
    name: "stepbook:routes",
    hooks: {
      "astro:config:setup": ({ config, injectRoute, updateConfig }) => {
        updateConfig({ vite: { resolve: { alias: FRAME } } });
        const lacking = readdirSync(join(PACKAGE, "public"))
          .filter((name) => !existsSync(new URL(name, config.publicDir)))
          .map((name) => [`/${name}`, "site/pages/public-file.ts"]);
        for (const [pattern, file] of [...Object.entries(ROUTES), ...lacking])
          injectRoute({ pattern, entrypoint: join(PACKAGE, "src", file) });
      },
    },
  };
}
