import { elements } from "../../course/markdown/elements.ts";

const files = import.meta.glob("../../features/*/*.astro", { eager: true, import: "default" });

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1, -".astro".length);
}

/** What a lesson may use with no import line: each component under its file's name. */
export const components: Record<string, unknown> = {
  ...Object.fromEntries(Object.entries(files).map(([path, each]) => [nameOf(path), each])),
  ...elements,
};
