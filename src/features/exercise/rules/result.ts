import type { FaultKind, Outcome, Problem } from "../../../trace/outcome.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Case, Given } from "./failure.ts";
import { withoutColours } from "./printed.ts";
import { clip, show } from "./values.ts";

export interface RunOptions {
  /** Lines for `readLine`. */
  stdin?: string[];
  /** Text files for `readFile`, besides the exercise's own. */
  files?: Record<string, string>;
  /** New values for top-level declarations, such as `{ SIZE: 5 }`. */
  constants?: Record<string, unknown>;
  /** Top-level variables to read, into `variables`. */
  read?: string[];
  /** Seeds `Math.random`. */
  seed?: number;
  /** Built-in methods and files ("algorithms/merge-sort", `*` for any text) that must not run. */
  ban?: readonly string[];
  /** The ban holds only while the function of this name is running. */
  banWithin?: string;
  /** Endings that would otherwise fail the check. A limit always does. */
  allow?: ("exit" | "waiting" | "exception" | "leak" | FaultKind)[];
  /** The most steps that the run may take, if the usual 100,000 will not do. */
  steps?: number;
}

export interface CallOptions extends RunOptions {
  /** The index of the argument searched for. Tests of it against the array count as comparisons. */
  target?: number;
  /** Notes which elements of the first array argument are read, into `indexesRead`. */
  countReads?: boolean;
}

export const RUN_OPTIONS: (keyof RunOptions)[] = [
  "stdin",
  "files",
  "constants",
  "read",
  "seed",
  "ban",
  "banWithin",
  "allow",
  "steps",
];

export const CALL_OPTIONS: (keyof CallOptions)[] = [...RUN_OPTIONS, "target", "countReads"];

/** What a run did. `Returned` is what a right answer returns: a wrong one may return anything. */
export interface Result<Returned = unknown, Args = unknown[]> {
  returned: Returned;
  /** The arguments as they stand after the call. */
  args: Args;
  /** What was printed during the call, or since the last reply, without colours. */
  output: string;
  /** What the console shows from the start of the call or program, typed lines included. */
  transcript: string;
  variables: Record<string, unknown>;
  comparisons: number;
  writes: number;
  steps: number;
  /** With `countReads`: each index once, in the order first read, by the code or by a built-in. */
  indexesRead?: number[];
  /** The built-in methods that were used, such as "push". */
  builtins: string[];
  /** Those that `allow` let through. */
  problems: Problem[];
  exited: boolean;
  /** Whether the program is asking for another line. */
  waiting: boolean;
  /** Types a line and goes on. This result stays as it is, so another reply can be tried on it. */
  reply(line: string): Promise<Result<Returned, Args>>;
  trace: Trace;
  case: Case;
}

/** The console from where recording began, leaving out the first `skipped` typed lines. */
export function transcriptOf({ output, outputBefore, typed }: Outcome, skipped: number): string {
  let text = "";
  let from = outputBefore;
  for (const { at, text: line } of typed.slice(skipped)) {
    text += `${output.slice(from, at)}${line}\n`;
    from = at;
  }
  return withoutColours(text + output.slice(from));
}

/** What a check gave a run besides its arguments, for the student to read. */
export function describe({ stdin = [], files = {}, constants = {} }: RunOptions): Given[] {
  const settings = Object.entries(constants).map(([name, value]) => `${name} = ${show(value)}`);
  const typed = stdin.map((line) => line || "(an empty line)");
  return [
    { label: "With", text: settings.join(", ") },
    ...Object.entries(files).map(([label, text]) => ({
      label,
      text: clip(text, 400) || "(empty)",
    })),
    { label: "Typed", text: typed.join("\n") },
  ].filter(({ text }) => text);
}
