import type { Plugin } from "vite";

const STYLE_IMPORT = /^import '([^']+\.css)';$/gm;
const OWN_WORKER = /new Worker\(new URL\('ts\.worker\.js'.*\)(?=,$)/m;

/**
 * Keeps Monaco's weight off pages that never open it.
 *
 * Astro would link Monaco's styles from the head of every page, so each sheet becomes text that its
 * module adds when it loads. Monaco's TypeScript worker is dropped: the editor brings its own.
 */
export function lazyMonaco(): Plugin {
  return {
    name: "stepbook:lazy-monaco",
    enforce: "pre",
    transform: {
      filter: { id: /monaco-editor\/esm\/.*\.js$/, code: /\.css';|ts\.worker\.js/ },
      handler(code) {
        const lazy = code.replace(
          STYLE_IMPORT,
          (_statement, path, at) =>
            `import sheet${at} from "${path}?inline"; ` +
            `document.head.appendChild(document.createElement("style")).textContent = sheet${at};`,
        );
        return { code: lazy.replace(OWN_WORKER, "undefined"), map: null };
      },
    },
  };
}
