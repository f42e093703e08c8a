import { join, sep } from "node:path";
import type { AstroIntegration } from "astro";
import { normalizePath, type Plugin } from "vite";
import { AuthoringError } from "../../course/authoring-error.ts";
import { loadCourse } from "../../course/course.ts";
import { isAnswerFile, isContent } from "../../course/edition.ts";
import { exerciseFolders } from "../../features/exercise/build/exercises.ts";
import { isProgramShown } from "../../features/games/build/shown-programs.ts";
import { lessonFolders } from "../../course/lesson.ts";
import {
  ALGORITHMS,
  CONTENT,
  contentPath,
  PACKAGE,
  settingsPath,
  shownPath,
} from "../../course/paths.ts";
import type { Settings } from "../../course/settings.ts";

/** The text of the programs behind Bird and Primes, which are the answers to those projects. */
const GAME_PROGRAM = /\/src\/features\/games\/programs\/([^/]+)\.\w+\?raw$/;

/** Keeps answers out of the site's scripts. */
export function withhold(settings: Settings) {
  return {
    name: "stepbook:withhold",
    enforce: "pre",
    load(id: string): string | undefined {
      const program = GAME_PROGRAM.exec(id)?.[1];
      if (program && !isProgramShown(program, settings)) return 'export default "";';
      const [path] = id.split("?");
      if (!isContent(path) || !isAnswerFile(path)) return undefined;
      throw new AuthoringError(
        shownPath(path),
        "This answer is imported by checks or a lesson, which would send it to every reader.",
        "Remove the import. Checks work out what is right for themselves.",
      );
    },
  } satisfies Plugin;
}

const SETTINGS_READER = normalizePath(join(PACKAGE, "src/course/settings.ts"));

/** Each lesson's id and folder. */
type Lessons = [string, string][];

/** The modules that list a course's files, each by its id, wherever they lie. */
const LISTS: Record<string, (lessons: Lessons) => Lessons> = {
  "virtual:stepbook/lessons": (lessons) =>
    lessons.map(([id, folder]) => [id, join(folder, "index.mdx")]),
  "virtual:stepbook/checks": (lessons) =>
    lessons
      .flatMap(([, folder]) => exerciseFolders(folder))
      .map(([id, folder]) => [id, join(folder, "checks.ts")]),
};

function listFiles(lessons: () => Lessons): Plugin {
  return {
    name: "stepbook:list-files",
    resolveId(id) {
      if (id === "virtual:stepbook/home") return this.resolve(contentPath("home/index.mdx"));
      return Object.hasOwn(LISTS, id) ? `\0${id}` : undefined;
    },
    load: {
      filter: { id: /^\0virtual:stepbook\// },
      handler(id) {
        const entries = LISTS[id.slice(1)](lessons()).map(
          ([key, path]) => `[${JSON.stringify(key)}, () => import(${JSON.stringify(path)})]`,
        );
        return `export default new Map([${entries.join(",")}]);`;
      },
    },
  };
}

/** Gives the site's scripts the course's files: in a build, only those of this edition. */
export function content(): AstroIntegration {
  return {
    name: "stepbook:content",
    hooks: {
      "astro:config:setup": ({ command, updateConfig }) => {
        // The dev server shows drafts too, and must start even if the settings have a mistake.
        if (command !== "build") {
          updateConfig({ vite: { plugins: [listFiles(() => [...lessonFolders()])] } });
          return;
        }
        const { settings, lessons, warnings } = loadCourse();
        for (const warning of warnings) console.warn(warning);
        const listed: Lessons = lessons.map(({ id, folder }) => [id, folder]);
        updateConfig({ vite: { plugins: [withhold(settings), listFiles(() => listed)] } });
      },
      // Vite cannot see files that are read as data, or those that the lists would gain.
      "astro:server:setup": ({ server }) => {
        const folders = [CONTENT, ALGORITHMS];
        server.watcher.add(folders).on("all", (event, path) => {
          if (!folders.some((folder) => path.startsWith(folder + sep))) return;
          if (event === "change" && path.endsWith(".mdx")) return;
          for (const { moduleGraph } of Object.values(server.environments)) {
            for (const id of event === "change" ? [] : Object.keys(LISTS)) {
              const list = moduleGraph.getModuleById(`\0${id}`);
              if (list) moduleGraph.invalidateModule(list);
            }
            // Astro keeps a route's paths until its code changes, and the settings decide some.
            const reader = path === settingsPath() && moduleGraph.getModuleById(SETTINGS_READER);
            if (reader) moduleGraph.invalidateModule(reader);
          }
          server.ws.send({ type: "full-reload" });
        });
      },
    },
  };
}
