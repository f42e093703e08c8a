import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { COURSE } from "../course/paths.ts";
import { CALL, UsageError, type Command } from "./command.ts";

const ASTRO = dirname(createRequire(import.meta.url).resolve("astro/package.json"));

/** One of Astro's own commands. It takes Astro's flags, and Astro ends the process. */
function astroCommand(name: string, help: Pick<Command, "usage" | "summary" | "details">): Command {
  return {
    ...help,
    takesAnyOption: true,
    async run(args) {
      if (!existsSync(join(COURSE, "astro.config.mjs")))
        throw new UsageError(`This folder has no astro.config.mjs. Begin with: ${CALL} init`);
      // Only the environment can ask for this.
      process.env.ASTRO_TELEMETRY_DISABLED = "1";
      process.chdir(COURSE);
      process.argv = [...process.argv.slice(0, 2), name, ...args];
      await import(pathToFileURL(join(ASTRO, "bin", "astro.mjs")).href);
      return 0;
    },
  };
}

export const dev = astroCommand("dev", {
  usage: "[--port N] [--host NAME]",
  summary: "Serve the course while you write. Pages follow your edits.",
});

export const build = astroCommand("build", {
  usage: "[--base PATH] [--outDir FOLDER]",
  summary: "Write the course as static files, for any host.",
  details: [
    "  --base PATH      Where the site will stand on its host, such as /cs1/. Default: /",
    "                   With ./ it works in any folder",
    "  --outDir FOLDER  Default: dist",
  ].join("\n"),
});
