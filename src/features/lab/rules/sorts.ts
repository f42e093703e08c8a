import type { LanguageName } from "../../../machine/request.ts";
import type { Role } from "../../../trace/signature.ts";

/** The book's sorts, by the name of their file in `src/algorithms/`. Lessons use these ids. */
export const SORTS = {
  "bubble-sort": { name: "Bubble", stable: true },
  "cocktail-sort": { name: "Cocktail", stable: true },
  "comb-sort": { name: "Comb", stable: false },
  "selection-sort": { name: "Selection", stable: false },
  "insertion-sort": { name: "Insertion", stable: true },
  "binary-insertion-sort": { name: "Binary insertion", stable: true },
  "shell-sort": { name: "Shell", stable: false },
  "merge-sort": { name: "Merge", stable: true },
  "merge-sort-bottom-up": { name: "Merge, bottom-up", stable: true },
  "quick-sort": { name: "Quick", stable: false },
  "quick-sort-hoare": { name: "Quick, Hoare", stable: false },
  "quick-sort-three-way": { name: "Quick, three-way", stable: false },
  "heap-sort": { name: "Heap", stable: false },
  "counting-sort": { name: "Counting", stable: true },
  "radix-sort": { name: "Radix", stable: true },
} as const;

export type SortId = keyof typeof SORTS;

export const SORT_IDS = Object.keys(SORTS) as SortId[];

/** Which function is the sort, of those that a program had at the time. */
export interface EntryChoice {
  name: string;
  among: string[];
}

/** What the lab can be asked to run: one of the book's sorts, or the student's. */
export interface Program {
  name: string;
  language: LanguageName;
  source: string;
  entry?: EntryChoice;
}

export interface SortCall {
  name: string;
  /** What the function calls its list. */
  list: string;
  roles: Role[];
  /** Of the parameters, in C++. */
  types?: string[];
}

/** A program, and how to call it or why that cannot be done. */
export type Sort = Program & ({ call: SortCall } | { call?: undefined; failure: Failure });

export interface Failure {
  /** `program` means that the sort was never called, so the input is not to blame. */
  kind: "program" | "error" | "limit" | "wrong";
  /** Code stands between backticks. */
  message: string;
  /** In the sort's own source. */
  line?: number;
}

/** No lab shows its code, and its C++ twin does the same work, so this run serves every reader. */
export function bookSort(id: SortId): Sort {
  const exported = id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const source = `import { ${exported} } from "stepbook/algorithms/${id}";
function sort(a: number[]): void {
  ${exported}(a);
}
`;
  const call: SortCall = { name: "sort", list: "a", roles: ["list"] };
  return { name: SORTS[id].name, language: "typescript", source, call };
}

export const OWN_NAME = "Your sort";

export function ownSort(
  source: string,
  entry?: EntryChoice,
  language: LanguageName = "typescript",
): Program {
  return { name: OWN_NAME, language, source, entry };
}
