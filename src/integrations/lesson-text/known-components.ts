import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { AuthoringError } from "../../course/authoring-error.ts";
import { ROOT, shownPath } from "../../course/paths.ts";

/** Compiled MDX guards each component that it expects to be given with a call like this. */
const EXPECTED = /_missingMdxReference\("(\w+)"/g;

/** MDX's own message for a misspelt component names neither the lesson nor the choices. */
export function knownComponents(): Plugin {
  return {
    name: "stepbook:known-components",
    enforce: "post",
    transform: {
      filter: { id: /\.mdx$/ },
      handler(code, path) {
        const known = readdirSync(join(ROOT, "src", "components"))
          .filter((file) => file.endsWith(".astro"))
          .map((file) => file.slice(0, -".astro".length));
        for (const [, name] of code.matchAll(EXPECTED)) {
          if (known.includes(name)) continue;
          throw new AuthoringError(
            shownPath(path),
            `There is no component <${name}>.`,
            `Put it between backticks if it is code, or use one of: ${known.join(", ")}.`,
          );
        }
      },
    },
  };
}
