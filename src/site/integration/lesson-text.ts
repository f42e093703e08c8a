import { basename, dirname } from "node:path";
import type { AstroIntegration } from "astro";
import type { Plugin } from "vite";
import { readContent } from "../../course/content-text.ts";
import { withoutCppSections } from "../../course/cpp-sections.ts";
import { withLanguages } from "../../course/language-blocks.ts";
import { languagesOf } from "../../course/languages.ts";
import { readLesson, type Lesson } from "../../course/lesson.ts";
import { settingsPath } from "../../course/paths.ts";
import { loadSettings } from "../../course/settings.ts";
import { knownComponents } from "./lesson-text/known-components.ts";
import { explainMistakes } from "./lesson-text/mdx-mistakes.ts";

/** A lesson as this edition has it, from a file in any encoding. */
const readLessons: Plugin = {
  name: "stepbook:read-lessons",
  load: {
    filter: { id: /\.mdx$/ },
    handler(path) {
      this.addWatchFile(settingsPath());
      const settings = loadSettings();
      const lesson: Pick<Lesson, "languages"> =
        basename(path) === "index.mdx" ? readLesson("", dirname(path)) : {};
      const page = { path, text: readContent(path) };
      const text = withLanguages(page, languagesOf(lesson, settings), settings.cpp);
      return settings.cpp || lesson.languages ? text : withoutCppSections({ path, text });
    },
  },
};

/** Reads lessons as authors save them, and words MDX's errors for those who have never met it. */
export function lessonText(): AstroIntegration {
  return {
    name: "stepbook:lesson-text",
    hooks: {
      "astro:config:setup": ({ config, updateConfig }) => {
        explainMistakes(config.markdown.processor);
        updateConfig({ vite: { plugins: [readLessons, knownComponents()] } });
      },
    },
  };
}
