import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";
import { lazyMonaco } from "./scripts/monaco-plugin.mjs";
import { content } from "./src/integrations/content.ts";

export default defineConfig({
  trailingSlash: "always",
  // By default Astro drops white space between tags as JSX does, which joins words in prose.
  compressHTML: true,
  devToolbar: { enabled: false },
  integrations: [mdx(), preact(), content()],
  vite: {
    plugins: [lazyMonaco()],
    worker: { format: "es" },
    server: { watch: { ignored: ["**/.cache/**", "**/test-results/**"] } },
  },
});
