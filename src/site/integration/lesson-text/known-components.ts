import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { PACKAGE, shownPath } from "../../../course/paths.ts";
import { adviseOnUnknown } from "../../../library/nearest.ts";

/** Makes the error for a mistake in a node, on the line where `written` stands. */
export type Fail = (written: string, problem: string, fix: string) => Error;

/** Each .astro file at the top of a feature's folder is a component. */
function componentFiles(): Map<string, string> {
  const folder = join(PACKAGE, "src", "features");
  const files = globSync("*/*.astro", { cwd: folder });
  return new Map(files.map((file) => [basename(file, ".astro"), join(folder, file)]));
}

const componentNames = (): string[] => [...componentFiles().keys()].sort();

/** Undefined for a component whose Props are not spelt out: those check for themselves. */
function attributesOf(component: string): string[] | undefined {
  const source = readFileSync(componentFiles().get(component) ?? "", "utf8");
  const props = /^interface Props \{$[^]*?^\}/m.exec(source)?.[0];
  if (props === undefined) return /\bprops\b/.test(source) ? undefined : [];
  return [...props.matchAll(/^ {2}(\w+)\??:/gm)].map(([, name]) => name);
}

/** A component in small letters, or an attribute that it lacks, would be passed over in silence. */
export function checkSpelling(tag: string, attributes: string[], fail: Fail): void {
  const component = componentNames().find((name) => name.toLowerCase() === tag.toLowerCase());
  // HTML has an <aside> of its own.
  if (!component || tag === "aside") return;
  if (/^[a-z]/.test(tag)) {
    const problem = `A component's name begins with a capital, and <${tag}> does not.`;
    throw fail(`<${tag}`, problem, `Write <${component}>.`);
  }
  const known = attributesOf(component);
  const stray = known && attributes.find((name) => !known.includes(name));
  if (known && stray)
    throw fail(stray, `<${tag}> has no attribute "${stray}".`, adviseOnUnknown(stray, known));
}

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
        const known = componentNames();
        for (const [, name] of code.matchAll(EXPECTED)) {
          // Astro supplies Fragment, which holds HTML made at build time, such as maths.
          if (name === "Fragment" || known.includes(name)) continue;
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
