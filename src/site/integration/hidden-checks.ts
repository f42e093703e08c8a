import { globSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { resolveConfig, type Plugin } from "vite";
import { AuthoringError } from "../../course/authoring-error.ts";
import { requireNotHidden } from "../../course/edition.ts";
import { HIDDEN_FOLDER, keepOutOfGit } from "../../course/hidden-folder.ts";
import { shownPath } from "../../course/paths.ts";

export const refuseImports = {
  name: "stepbook:hidden-checks",
  enforce: "pre",
  load: (id: string): void => requireNotHidden(id.split("?")[0]),
} satisfies Plugin;

export function requireNoneIn(publicFolder: string): void {
  const [file] = globSync([`**/${HIDDEN_FOLDER}`, "**/*.checks.ts"], { cwd: publicFolder });
  if (file === undefined) return;
  throw new AuthoringError(
    shownPath(join(publicFolder, file)),
    "All that is in public/ is published, and these look like hidden checks.",
    `Move them to ${HIDDEN_FOLDER}/, beside content/.`,
  );
}

/** Keeps hidden checks out of the site, whether it is built or served. */
export function hiddenChecks(): AstroIntegration {
  return {
    name: "stepbook:hidden-checks",
    hooks: {
      "astro:config:setup": async ({ command, config, updateConfig }) => {
        keepOutOfGit();
        requireNoneIn(fileURLToPath(config.publicDir));
        updateConfig({ vite: { plugins: [refuseImports] } });
        if (command !== "dev") return;
        // The dev server gives out any file of the course, and our list would replace its own.
        const { server } = await resolveConfig({ configFile: false }, "serve");
        const deny = [...server.fs.deny, `**/${HIDDEN_FOLDER}/**`];
        updateConfig({ vite: { server: { fs: { deny } } } });
      },
    },
  };
}
