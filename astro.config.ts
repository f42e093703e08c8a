import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";
import { lazyMonaco } from "./scripts/monaco-plugin.mjs";
import { leanSignals, sharedChunks } from "./scripts/shared-chunks.mjs";
import { content } from "./src/integrations/content.ts";
import { edition } from "./src/integrations/edition.ts";
import { embeds } from "./src/integrations/embeds.ts";
import { leanWorker } from "./src/integrations/lean-worker.ts";
import { minifyInlineScripts } from "./src/integrations/inline-scripts.ts";
import { lessonText } from "./src/integrations/lesson-text.ts";
import { linkCheck } from "./src/integrations/link-check.ts";
import { notices } from "./src/integrations/notices.ts";
import { offlineList } from "./src/integrations/offline-list.ts";
import { searchIndex } from "./src/integrations/search-index.ts";
import { securityPolicy } from "./src/integrations/security-policy.ts";

export default defineConfig({
  trailingSlash: "always",
  devToolbar: { enabled: false },
  // Fenced code is coloured by components/markdown/Pre.astro, exactly as cells are.
  markdown: { syntaxHighlight: false },
  integrations: [
    mdx(),
    // Babel is here for JSX, and would take a fifth of the build over files that can hold none.
    preact({ babel: { ignore: [/\.ts$/] } }),
    content(),
    lessonText(),
    edition(),
    notices(),
    linkCheck(),
    searchIndex(),
    embeds(),
    offlineList(),
  ],
  security: { csp: securityPolicy },
  vite: {
    plugins: [lazyMonaco(), leanSignals(), minifyInlineScripts()],
    // The editor is large by nature. Browser tests hold what a page loads to its budget.
    build: { chunkSizeWarningLimit: 8000 },
    environments: {
      client: { build: { rolldownOptions: { output: { codeSplitting: sharedChunks } } } },
    },
    worker: { format: "es", plugins: leanWorker },
    // Found late, a worker's packages would make the dev server reload the page in mid-run.
    optimizeDeps: {
      include: [
        "acorn",
        "sucrase",
        "quickjs-emscripten-core",
        "@jitl/quickjs-wasmfile-release-asyncify",
        "@jitl/quickjs-wasmfile-release-sync",
      ],
    },
    server: { watch: { ignored: ["**/.cache/**", "**/test-results/**"] } },
  },
});
