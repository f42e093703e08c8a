import type { LanguageName, RunRequest } from "../../../machine/request.ts";
import type { FinishedRun } from "../../../machine/runner.ts";

/** For `ban`: every ready-made sort. */
export const SORTS = ["sort", "toSorted", "algorithms/*sort*"];

/** For `ban`: every ready-made search. A `Set` or a `Map` searches for its keys. */
export const SEARCHES = [
  ...["indexOf", "lastIndexOf", "includes", "find", "findIndex", "findLast", "findLastIndex"],
  ...["filter", "some", "search", "match", "matchAll", "Set", "Map"],
  ...["algorithms/*search*", "algorithms/*bound*"],
];

const isFile = (entry: string): boolean => entry.includes("/");

const FINDS = [
  "find",
  "find_if",
  "find_if_not",
  "count",
  "count_if",
  "any_of",
  "none_of",
  "search",
];
const BISECTS = [
  "binary_search",
  "lower_bound",
  "upper_bound",
  "equal_range",
  "partition_point",
  "bsearch",
];

/** What C++'s library has in place of a banned method. Any other name stands for itself. */
const IN_CPP: Record<string, string[] | undefined> = {
  sort: [
    "sort",
    "stable_sort",
    "partial_sort",
    "nth_element",
    "qsort",
    "sort_heap",
    "priority_queue",
    "set",
    "multiset",
    "map",
    "multimap",
  ],
  indexOf: [...FINDS, ...BISECTS],
  includes: [...FINDS, ...BISECTS],
  filter: ["copy_if", "remove_if", "remove_copy_if"],
  max: ["max", "max_element", "minmax_element"],
  min: ["min", "min_element", "minmax_element"],
  Set: ["set", "multiset", "unordered_set"],
  Map: ["map", "multimap", "unordered_map"],
};

export function bannedBuiltins(ban: readonly string[], language: LanguageName): string[] {
  const names = ban.filter((entry) => !isFile(entry));
  return language === "cpp" ? names.flatMap((name) => IN_CPP[name] ?? name) : names;
}

/** Only a recording shows whether a banned file ran. With no import, none can. */
export function mayRunBannedFile(ban: readonly string[], { source }: RunRequest): boolean {
  return ban.some(isFile) && source.includes("import");
}

/**
 * The first banned thing that a run used, in words. Importing a file is not using it. With
 * `within`, only what ran during a call of that function counts.
 */
export function bannedUse(
  { trace, outcome }: FinishedRun,
  ban: readonly string[],
  within?: string,
): string | undefined {
  const builtin = outcome.watched?.builtins.at(0);
  if (builtin) return `the built-in \`${builtin}\``;
  if (trace.steps < 0) return undefined;

  const patterns = ban
    .filter(isFile)
    .map((entry) => new RegExp(`(^|/)${entry.replaceAll("*", ".*")}(\\.ts)?$`));
  const files = trace.files.map(({ name }) => name).filter((n) => patterns.some((p) => p.test(n)));
  if (files.length === 0) return undefined;
  for (let step = trace.find(0, 1, "call"); step; step = trace.find(step, 1, "call")) {
    const { stack } = trace.at(step);
    if (within && !stack.some(({ name }) => name === within)) continue;
    const frame = stack.find(({ name, file }) => name && files.includes(file));
    if (frame) return `the book's own \`${frame.name}\``;
  }
  return undefined;
}
