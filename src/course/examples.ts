import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CONTENT } from "./paths.ts";

/** The playground's examples: the text of each notebook in content/playground, by file name. */
export function loadExamples(content: string = CONTENT): string[] {
  const folder = join(content, "playground");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".ts"))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((name) => readFileSync(join(folder, name), "utf8").replace(/^\uFEFF/, ""));
}
