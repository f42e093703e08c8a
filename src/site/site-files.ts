import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file of a built site, those that begin with a dot too, by its path with forward slashes. */
export function siteFiles(site: string): string[] {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(site, file)).isFile())
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
}
