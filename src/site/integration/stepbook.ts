import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import type { AstroIntegration } from "astro";
import { compiler } from "./compiler.ts";
import { CHUNKS } from "./chunks.ts";
import { content } from "./content.ts";
import { embeds } from "../../features/embed/build/integration.ts";
import { hiddenChecks } from "./hidden-checks.ts";
import { lazyMonaco } from "./lazy-monaco.ts";
import { lessonText } from "./lesson-text.ts";
import { linkCheck } from "./link-check.ts";
import { notices } from "./notices.ts";
import { offlineList } from "../../features/offline/build/integration.ts";
import { portable } from "./portable.ts";
import { routes } from "./routes.ts";
import { searchIndex } from "../../features/search/build/integration.ts";
import { securityPolicy } from "./security-policy.ts";

/**
 * What the browser loads from other packages. The dev server looks neither in workers nor in an
 * installed Stepbook, and would meet each late and reload the page, or serve it file by file.
 */
const BROWSER_PACKAGES = [
  "@bjorn3/browser_wasi_shim",
  "@jitl/quickjs-wasmfile-release-asyncify",
  "@jitl/quickjs-wasmfile-release-sync",
  "@preact/signals",
  "@shikijs/monaco",
  "acorn",
  "d3-scale",
  "diff",
  "fflate",
  "idb-keyval",
  "micromark",
  "monaco-editor/editor",
  "monaco-editor/languages/definitions/cpp/cpp",
  "monaco-editor/languages/definitions/typescript/typescript",
  "monaco-editor/languages/features/typescript/register",
  "monaco-editor/languages/features/typescript/ts.worker",
  "papaparse",
  "quickjs-emscripten-core",
  "shiki/core",
  "shiki/engine/javascript",
  "shiki/langs/typescript.mjs",
  "sucrase",
  "yaml",
];

/** These only define things, so a page gets no more of a feature's index.ts than it uses. */
const FEATURE_RULES = /src[\\/]features[\\/][^\\/]+[\\/](index\.ts$|rules[\\/])/;

function settings(): AstroIntegration {
  return {
    name: "stepbook",
    hooks: {
      "astro:config:setup": ({ addClientDirective, updateConfig }) => {
        addClientDirective({
          name: "replay",
          entrypoint: new URL("../../ui/hydration/directive.ts", import.meta.url),
        });
        updateConfig({
          trailingSlash: "always",
          devToolbar: { enabled: false },
          // Fenced code is coloured by Pre.astro, exactly as cells are.
          markdown: { syntaxHighlight: false },
          security: { csp: securityPolicy },
          vite: {
            plugins: [lazyMonaco()],
            build: {
              // The editor is large by nature. Browser tests hold what a page loads to its budget.
              chunkSizeWarningLimit: 8000,
              rolldownOptions: {
                treeshake: { moduleSideEffects: [{ test: FEATURE_RULES, sideEffects: false }] },
                output: { codeSplitting: { groups: CHUNKS } },
              },
            },
            worker: { format: "es" },
            // Stepbook is installed as source, which Vite must treat as it does the course's own.
            resolve: { noExternal: ["stepbook"] },
            optimizeDeps: { include: BROWSER_PACKAGES, exclude: ["stepbook"] },
            server: { watch: { ignored: ["**/.cache/**", "**/test-results/**"] } },
          },
        });
      },
    },
  };
}

/** The whole site, as one entry in Astro's `integrations`. */
export function stepbook(): AstroIntegration[] {
  return [
    settings(),
    mdx(),
    // Babel is here for JSX, and would take a fifth of the build over files that can hold none.
    preact({ exclude: [/node_modules\/(?!stepbook\/src\/)/], babel: { ignore: [/\.ts$/] } }),
    routes(),
    content(),
    hiddenChecks(),
    lessonText(),
    compiler(),
    notices(),
    linkCheck(),
    searchIndex(),
    embeds(),
    portable(),
    offlineList(),
  ];
}
