import { readFileSync, statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import typescript from "typescript";

/** By path, with the time of the file that they were read from: an editor's linter runs for days. */
const known = new Map();

/**
 * The project's own code that a text imports, for its types or on demand too. A specifier with a
 * query, such as `?raw`, brings the file's text or address and not the module.
 */
function importsIn(text, path) {
  return typescript
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => /^\..*\.(m?js|tsx?|astro)$/.test(fileName))
    .map(({ fileName, pos }) => ({ target: resolve(dirname(path), fileName), offset: pos }));
}

function importsOf(path) {
  const time = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  if (time === undefined) return [];
  if (known.get(path)?.time !== time)
    known.set(path, { time, imports: importsIn(readFileSync(path, "utf8"), path) });
  return known.get(path).imports;
}

/** The files through which `from` imports `to`, with both ends, if it does. */
function routeBetween(from, to) {
  // A map's loop also visits what is added meanwhile, so the shortest route is found first.
  const routes = new Map([[from, [from]]]);
  for (const [path, route] of routes) {
    if (path === to) return route;
    for (const { target } of importsOf(path))
      if (!routes.has(target)) routes.set(target, [...route, target]);
  }
  return undefined;
}

/** An ESLint rule. The plugins' own `no-cycle` passes over imports of types. */
export const noCircles = {
  meta: { type: "problem", messages: { circle: "This import closes a circle: {{route}}." } },
  create: (context) => ({
    Program() {
      const { physicalFilename: path, sourceCode } = context;
      for (const { target, offset } of importsIn(sourceCode.text, path)) {
        const files = routeBetween(target, path);
        if (!files) continue;
        const route = [path, ...files].map((file) => relative(dirname(path), file)).join(" → ");
        const loc = sourceCode.getLocFromIndex(offset);
        context.report({ loc, messageId: "circle", data: { route } });
      }
    },
  }),
};
