import { sep } from "node:path";
import type { AstroIntegration } from "astro";
import { ALGORITHMS, CONTENT } from "../course/paths.ts";

/** Keeps the dev server in step with files that are read as data, which Vite cannot see in use. */
export function content(): AstroIntegration {
  return {
    name: "stepbook:content",
    hooks: {
      "astro:config:setup": ({ command, injectRoute }) => {
        if (command !== "dev" && !process.env.STEPBOOK_FIXTURES) return;
        injectRoute({
          pattern: "/fixtures/[name]",
          entrypoint: "./tests/browser/fixture-route.astro",
        });
      },
      "astro:server:setup": ({ server }) => {
        const folders = [CONTENT, ALGORITHMS];
        server.watcher.add(folders).on("all", (_event, path) => {
          const isData = folders.some((folder) => path.startsWith(folder + sep));
          if (isData && !path.endsWith(".mdx")) server.ws.send({ type: "full-reload" });
        });
      },
    },
  };
}
