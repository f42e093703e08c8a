import type { AstroIntegration } from "astro";
import type { Plugin } from "vite";
import { AuthoringError } from "../course/authoring-error.ts";
import { loadCourse, type Course } from "../course/course.ts";
import { isAnswerFile, lessonOf } from "../course/edition.ts";
import { shownPath } from "../course/paths.ts";

/** The text of the programs behind Bird and Primes, which are the answers to those projects. */
const GAME_PROGRAM = /\/src\/games\/programs\/[^/]+\?raw$/;

const FOUND_BY_PATTERN = /\/(index\.mdx|exercises\/[^/]+\/checks\.ts)$/;

/** Scripts find lessons and checks by pattern, and so would take in what the edition lacks. */
export function withhold({ settings, leftOut }: Course) {
  return {
    name: "stepbook:withhold",
    enforce: "pre",
    load(id: string): string | undefined {
      if (GAME_PROGRAM.test(id) && !settings.solutions) return 'export default "";';
      const [path] = id.split("?");
      const lesson = lessonOf(path);
      if (!lesson) return undefined;
      if (isAnswerFile(path)) {
        throw new AuthoringError(
          shownPath(path),
          "This answer is imported by checks or a lesson, which would send it to every reader.",
          "Remove the import. Checks work out what is right for themselves.",
        );
      }
      return leftOut.includes(lesson) && FOUND_BY_PATTERN.test(path) ? "" : undefined;
    },
  } satisfies Plugin;
}

/** Fits the site's scripts to the settings. Its pages read the settings for themselves. */
export function edition(): AstroIntegration {
  return {
    name: "stepbook:edition",
    hooks: {
      "astro:config:setup": ({ command, updateConfig }) => {
        // The dev server shows drafts too, and must start even if the settings have a mistake.
        if (command !== "build") return;
        const course = loadCourse();
        const ids = course.lessons.map(({ id }) => id);
        const lacksPrimer = JSON.stringify(!ids.includes("start/how-to-use"));
        const define = { "import.meta.env.LACKS_PRIMER": lacksPrimer };
        updateConfig({ vite: { plugins: [withhold(course)], define } });
      },
    },
  };
}
