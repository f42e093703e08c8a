/** Keeps the worker that runs programs within its budget. */
import { readFileSync } from "node:fs";
import { minifySync, type Plugin } from "vite";
import { stripTypes } from "../machine/compile/strip-types.ts";

/**
 * The sandbox's own modules are carried as text, so their types, comments and spacing are left
 * behind. Nothing else is changed: they must do the same work in a browser as in Node.
 */
const guestSources: Plugin = {
  name: "stepbook:guest-sources",
  enforce: "pre",
  load: {
    filter: { id: /\/src\/(machine\/guest|trace)\/[^/]+\.ts\?raw$/ },
    handler(id) {
      const source = stripTypes(readFileSync(id.replace(/\?raw$/, ""), "utf8"));
      const { code } = minifySync("guest.mjs", source, { compress: false, mangle: false });
      return `export default ${JSON.stringify(code)};`;
    },
  },
};

/** Sucrase is given fixed options and asked for no source map. Each of those brings in a library. */
const sucraseExtras: Plugin = {
  name: "stepbook:sucrase-extras",
  enforce: "pre",
  load: {
    filter: { id: /\/sucrase\/dist\/esm\/(Options|computeSourceMap)\.js$/ },
    handler: () => "export function validateOptions() {} export default undefined;",
  },
};

export const leanWorker = (): Plugin[] => [guestSources, sucraseExtras];
