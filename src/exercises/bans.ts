import type { Ran } from "./exercise.ts";

/** For `ban`: every ready-made sort. */
export const SORTS = ["sort", "toSorted", "algorithms/*sort*"];

/** For `ban`: every ready-made search. */
export const SEARCHES = [
  ...["indexOf", "lastIndexOf", "includes", "find", "findIndex", "findLast", "findLastIndex"],
  ...["filter", "algorithms/*search*", "algorithms/*bound*"],
];

/** The first banned thing that a run used, in words. Importing a file is not using it. */
export function bannedUse({ trace, outcome }: Ran, ban: readonly string[]): string | undefined {
  const builtin = outcome.builtins.find((name) => ban.includes(name));
  if (builtin) return `the built-in \`${builtin}\``;

  const patterns = ban
    .filter((entry) => entry.includes("/"))
    .map((entry) => new RegExp(`(^|/)${entry.replaceAll("*", ".*")}(\\.ts)?$`));
  const files = trace.files.map(({ name }) => name).filter((n) => patterns.some((p) => p.test(n)));
  if (files.length === 0) return undefined;
  for (let step = trace.find(0, 1, "call"); step; step = trace.find(step, 1, "call")) {
    const frame = trace.at(step).stack.find(({ name, file }) => name && files.includes(file));
    if (frame) return `the book's own \`${frame.name}\``;
  }
  return undefined;
}
