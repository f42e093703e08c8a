import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readContent } from "../../../course/content-text.ts";
import { contentPath } from "../../../course/paths.ts";

/** The playground's examples: the text of each notebook in content/playground, by file name. */
export function loadExamples(extension: ".ts" | ".cpp" = ".ts"): string[] {
  const folder = contentPath("playground");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(extension))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((name) => readContent(join(folder, name)));
}
