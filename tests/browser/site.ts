import { globSync } from "node:fs";
import { lookup } from "mrmime";

/** Nested, so that an address which forgets the base path fails. */
export const BASE = "/courses/cs1/";
export const DIST = process.env.STEPBOOK_DIST ?? ".cache/test-site";
export const PORT = Number(process.env.STEPBOOK_PORT ?? 4390);

/** The types that every server knows. WebAssembly, fonts, JSON and the search index get none. */
export function bareType(file: string): string | undefined {
  return /\.(html|js|css|svg)$/.test(file) ? lookup(file) : undefined;
}

/** The address of every page that readers get, relative to the base. */
export function builtPages(): string[] {
  return globSync("**/index.html", { cwd: DIST })
    .map((file) => file.replaceAll("\\", "/").replace(/index\.html$/, ""))
    .filter((path) => !/^(fixtures|embed)\//.test(path))
    .sort();
}
