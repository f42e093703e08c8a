import type { Program } from "../ui/types.ts";

const sources = import.meta.glob<string>("../programs/*.cpp", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Easiest first. They are fixed, and compiled by the build, so that no round needs the compiler. */
export const pointerPrograms = (): Program[] =>
  Object.keys(sources)
    .sort()
    .map((path) => ({ file: "main.cpp", source: sources[path] }));
