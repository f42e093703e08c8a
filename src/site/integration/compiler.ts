import { mkdirSync, writeFileSync } from "node:fs";
import type { AstroIntegration } from "astro";
import type { Plugin } from "vite";
import { loadSettings } from "../../course/settings.ts";
import { packCompiler, type PackedCompiler } from "../../machine/cpp/delivery/pack.ts";
import { PARTS_FOLDER, type Manifest } from "../../machine/cpp/delivery/parts.ts";

const MANIFEST = "virtual:stepbook/compiler";
const NO_PARTS: Manifest = { wasm: [], header: [] };
/** The one file through which a page reaches the workers that compile and run C++. */
const CPP_WORKERS = /\/src\/machine\/cpp\/browser\.ts$/;

/** Puts the C++ compiler in the site, unless the edition has no C++. */
export function compiler(): AstroIntegration {
  let hasCpp = true;
  let packed: Promise<PackedCompiler> | undefined;
  const pack = () => (packed ??= packCompiler());

  const plugin: Plugin = {
    name: "stepbook:compiler",
    enforce: "pre",
    resolveId: (id) => (id === MANIFEST ? `\0${id}` : undefined),
    load: {
      filter: { id: [new RegExp(`^\\0${MANIFEST}$`), CPP_WORKERS] },
      async handler(id) {
        if (CPP_WORKERS.test(id)) return hasCpp ? undefined : "export const cppPool = undefined;";
        return `export default ${JSON.stringify(hasCpp ? (await pack()).manifest : NO_PARTS)};`;
      },
    },
  };

  return {
    name: "stepbook:compiler",
    hooks: {
      "astro:config:setup": ({ command, updateConfig }) => {
        // The dev server must start even if the settings have a mistake.
        if (command === "build") hasCpp = loadSettings().cpp;
        updateConfig({ vite: { plugins: [plugin] } });
      },
      "astro:server:setup": ({ server }) => {
        server.middlewares.use(({ url = "" }, response, next) => {
          const at = url.indexOf(PARTS_FOLDER);
          if (at < 0) return next();
          pack().then(({ files }) => {
            const bytes = files.get(url.slice(at));
            response.writeHead(bytes ? 200 : 404).end(bytes);
          }, next);
        });
      },
      "astro:build:done": async ({ dir }) => {
        if (!hasCpp) return;
        mkdirSync(new URL(PARTS_FOLDER, dir), { recursive: true });
        for (const [path, bytes] of (await pack()).files) writeFileSync(new URL(path, dir), bytes);
      },
    },
  };
}
