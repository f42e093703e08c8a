import { mkdirSync, writeFileSync } from "node:fs";
import type { AstroIntegration } from "astro";
import type { Plugin } from "vite";
import { loadSettings } from "../../course/settings.ts";
import { packCompiler, type PackedCompiler } from "../../machine/cpp/delivery/pack.ts";
import { PARTS_FOLDER, type Manifest } from "../../machine/cpp/delivery/parts.ts";
import { publishedFiles } from "../../machine/cpp/delivery/publish.ts";
import { PUBLISHED_FOLDER, PUBLISHED_LIST } from "../../machine/cpp/delivery/published.ts";
import { compileAhead } from "./compile-ahead.ts";

const MANIFEST = "virtual:stepbook/compiler";
const NO_PARTS: Manifest = { wasm: [], header: [] };
/** The one file through which a page reaches the workers that compile and run C++. */
const CPP_WORKERS = /\/src\/machine\/cpp\/browser\.ts$/;

/** Puts the C++ compiler and the lessons' compiled programs in the site, unless the edition has no C++. */
export function compiler(): AstroIntegration {
  let hasCpp = true;
  const built = new AbortController();
  let packed: Promise<PackedCompiler> | undefined;
  const pack = () => (packed ??= packCompiler());

  const plugin: Plugin = {
    name: "stepbook:compiler",
    enforce: "pre",
    resolveId: (id) => (id === MANIFEST ? `\0${id}` : undefined),
    load: {
      filter: { id: [new RegExp(`^\\0${MANIFEST}$`), CPP_WORKERS] },
      async handler(id) {
        if (CPP_WORKERS.test(id))
          return hasCpp ? undefined : "export const createCppPool = undefined;";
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
          const path = [PARTS_FOLDER, PUBLISHED_FOLDER, PUBLISHED_LIST].find((each) =>
            url.includes(each),
          );
          if (!path) return next();
          const made = path === PARTS_FOLDER ? pack().then(({ files }) => files) : publishedFiles();
          made.then((files) => {
            const bytes = files.get(url.slice(url.indexOf(path)));
            response.writeHead(bytes ? 200 : 404).end(bytes);
          }, next);
        });
      },
      "astro:build:start": () => void (hasCpp && compileAhead(built.signal)),
      "astro:build:done": async ({ dir }) => {
        built.abort();
        if (!hasCpp) return;
        for (const folder of [PARTS_FOLDER, PUBLISHED_FOLDER])
          mkdirSync(new URL(folder, dir), { recursive: true });
        for (const [path, bytes] of [...(await pack()).files, ...(await publishedFiles())])
          writeFileSync(new URL(path, dir), bytes);
      },
    },
  };
}
