// @ts-check
// Lets Node run the same source files as the site. By itself it strips no types under
// node_modules, where an installed Stepbook and its lessons' checks are, and knows no `?raw`.
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { transform } from "sucrase";

/** @param {string} url */
function sourceOf(url) {
  const filePath = fileURLToPath(url);
  const text = readFileSync(filePath, "utf8");
  if (url.endsWith("?raw")) return `export default ${JSON.stringify(text)};`;
  const options = { filePath, disableESTransforms: true, keepUnusedImports: true };
  return transform(text, { ...options, transforms: ["typescript"] }).code;
}

registerHooks({
  load: (url, context, nextLoad) =>
    /^file:.*(\.ts|\?raw)$/.test(url)
      ? { format: "module", source: sourceOf(url), shortCircuit: true }
      : nextLoad(url, context),
});
