import type { AstroIntegration } from "astro";
import type { Plugin } from "vite";
import { readContent } from "../course/content-text.ts";
import { knownComponents } from "./lesson-text/known-components.ts";
import { explainMistakes } from "./lesson-text/mdx-mistakes.ts";

/** Vite would read every lesson as UTF-8. */
const anyEncoding: Plugin = {
  name: "stepbook:lesson-encoding",
  load: { filter: { id: /\.mdx$/ }, handler: (path) => readContent(path) },
};

/** Reads lessons as authors save them, and words MDX's errors for those who have never met it. */
export function lessonText(): AstroIntegration {
  return {
    name: "stepbook:lesson-text",
    hooks: {
      "astro:config:setup": ({ config, updateConfig }) => {
        explainMistakes(config.markdown.processor);
        updateConfig({ vite: { plugins: [anyEncoding, knownComponents()] } });
      },
    },
  };
}
