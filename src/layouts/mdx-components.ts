const files = import.meta.glob("../components/*.astro", { eager: true, import: "default" });
const elements = import.meta.glob("../components/markdown/*.astro", {
  eager: true,
  import: "default",
});

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1, -".astro".length);
}

/**
 * What a lesson may use with no import line: each component under its file's name, and in
 * `markdown/` those that draw Markdown's own elements (Table.astro draws every `table`).
 */
export const components: Record<string, unknown> = Object.fromEntries([
  ...Object.entries(files).map(([path, component]) => [nameOf(path), component]),
  ...Object.entries(elements).map(([path, component]) => [nameOf(path).toLowerCase(), component]),
]);
