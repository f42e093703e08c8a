/** Everything that decides a run. The same request always gives the same run. */
export interface RunRequest {
  source: string;
  /** Its name in messages and the trace. The extension gives the language. Default: "main.ts". */
  file?: string;
  /**
   * The text of files that it may import, by path: "helper.ts" for `./helper`, and
   * "algorithms/swap.ts" for `stepbook/algorithms/swap`. In C++, the program's other files.
   */
  modules?: Record<string, string>;
  /** Decoded text files for `readFile`, by name. */
  files?: Record<string, string>;
  /** Lines for `readLine`. When they run out the run ends as `waiting`. */
  input?: string[];
  /** Nothing follows `input`, so a C++ program meets the end of the file and does not wait. */
  inputEnds?: boolean;
  /** Seeds `Math.random`. Default: 1. */
  seed?: number;
  /** The time that `Date` reports, in milliseconds since 1970. Default: 0. */
  now?: number;
  /** False runs without recording; limits and memory checks still hold. Default: true. */
  trace?: boolean;
  /**
   * For an untraced run: ends it at the step limit all the same. The count errs on the high side, so
   * a run that gets through would do so when recorded.
   */
  countSteps?: boolean;
  /** A function to call once the top level has run. Recording, and the count of leaks, start here. */
  call?: CallRequest;
  /** Starts recording at a top-level line of `source`, or once this many input lines are read. */
  recordFrom?: { line: number } | { inputs: number };
  /** New values for top-level declarations, such as `{ SIZE: 5 }`. */
  constants?: Record<string, unknown>;
  /** Top-level variables to copy into the outcome. */
  read?: string[];
  /** Limits lower than the usual ones. One on work, recorded or not, takes the place of the clock's. */
  limits?: { steps?: number; work?: number; milliseconds?: number };
  watch?: Watch;
}

export interface CallRequest {
  /** A top-level function, exported or not. */
  name: string;
  /** Plain data: primitives, arrays, objects, `Map`s and `Set`s, with sharing and cycles. */
  args: unknown[];
  /** The index in `args` of the array whose elements count in comparisons. */
  input?: number;
  /** The index in `args` of the value searched for. */
  target?: number;
  /** Seeds `Math.random` afresh, so that what the top level drew does not change the call. */
  seed?: number;
  /** In C++: makes the call this many times, and returns the list of results. */
  times?: number;
  /**
   * For pasted code. If no function has this name, the one that no other calls is used, and if there
   * is none the program just runs. Parameters such as `n`, or `low` and `high`, are filled in.
   */
  adapt?: boolean;
}

/** What to look out for in a run, whether or not it is recorded. */
export interface Watch {
  /** Methods by name, or "Set" or "Map" for all of theirs. */
  builtins?: readonly string[];
  /** Notes them only while the function of this name is running. */
  within?: string;
  /** Notes which elements of the call's input are read. Only a run that is not recorded can. */
  reads?: boolean;
}

export type LanguageName = "typescript" | "cpp";

export const isCppSource = (name: string): boolean => /\.(cpp|cc|cxx|c\+\+)$/i.test(name);
export const isCppHeader = (name: string): boolean => /\.(h|hpp|hh|hxx)$/i.test(name);

export function languageOf({ file = "" }: Pick<RunRequest, "file">): LanguageName {
  return isCppSource(file) ? "cpp" : "typescript";
}
