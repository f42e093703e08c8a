import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { minifySync, type Plugin } from "vite";
import { PACKAGE } from "../../course/paths.ts";

const minified = (path: string): string => minifySync(path, readFileSync(path, "utf8")).code;

/** The text of each script that layouts write into the page, exactly as it stands there. */
export function inlineScripts(): string[] {
  return globSync("src/site/layouts/frame/*.js", { cwd: PACKAGE }).map((file) =>
    minified(join(PACKAGE, file)),
  );
}

/** Every page carries these scripts, so their comments and spacing are left behind. */
export function minifyInlineScripts(): Plugin {
  return {
    name: "stepbook:inline-scripts",
    enforce: "pre",
    load: {
      filter: { id: /\/src\/site\/layouts\/frame\/[^/]+\.js\?raw$/ },
      handler: (id) => `export default ${JSON.stringify(minified(id.replace(/\?raw$/, "")))};`,
    },
  };
}
