/** What the code inside the sandbox and the host agree on. Only text and numbers cross. */
import type { BlockFault } from "../../../trace/outcome.ts";
import type { Watch } from "../../request.ts";

/** An event is four doubles: `op << SITE_BITS | site`, then the fields listed here. */
export const Op = {
  Step: 0,
  /** Of a condition, or of a comparison whose operands the host already holds. */
  Passed: 1,
  Failed: 2,
  /** value: of a variable just written */
  Wrote: 3,
  /** value: for a temporary */
  Value: 4,
  /** object, key, value */
  Get: 5,
  /** object, value: a read whose key is the site's `property` */
  Named: 6,
  /** object, key, value (EMPTY for a deletion) */
  Set: 7,
  /** left, right: of a comparison that held, and of one that did not */
  Held: 8,
  Missed: 9,
  /** value: of a call */
  Result: 10,
  /** value: of a literal */
  Made: 11,
  Enter: 12,
  Leave: 13,
  /** value */
  Return: 14,
  /** token, value */
  Pause: 15,
  /** token */
  Resume: 16,
  /** id, 1 if it copies the variable's present cell */
  Cell: 17,
  /** cell */
  Bind: 18,
  /** object, index in the site's `holds`, cell */
  Closure: 19,
  /** value: what a for-of goes through */
  Each: 20,
  Turn: 21,
  /** value */
  Throw: 22,
  /** id, index in `OBJECT_TYPES`, name */
  Create: 23,
  /** object, length. The site is 1 for a dense array. `Member`s follow, up to an `End`. */
  Contents: 24,
  /** key, value */
  Member: 25,
  End: 26,
  /** object, name: the `Contents` or `Set` that follow are a built-in's work */
  Builtin: 27,
  /** array, index, index: `sort` compares two elements */
  Pair: 28,
  Output: 29,
  Input: 30,
  /** block */
  Free: 31,
  Begin: 32,
  /** `HostSlot`, value */
  HostValue: 33,
  /** An assignment that left nothing to report. */
  Assigned: 34,
  /** start, items removed, items added: in place of `Contents`, for a part of a `Builtin`'s array */
  Splice: 35,
  /** receiver, name: the call in progress has reached a built-in that compares */
  Comparing: 36,
} as const;

export const COMPARATORS = ["<", ">", "<=", ">=", "===", "!==", "==", "!="] as const;

export const SITE_BITS = 24;
export const EVENT_LENGTH = 4;

/** Each `Op` in its place, ready for a site. */
export const Header = Object.fromEntries(
  Object.entries(Op).map(([name, op]) => [name, op << SITE_BITS]),
) as Record<keyof typeof Op, number>;

/**
 * In an event a number stands for itself, which spares the sandbox all work on the commonest values.
 * Any other value is its code, placed in a sliver of the doubles too small for a program to meet.
 */
export const BAND_START = 1.6180339887498 * 2 ** -900;
export const BAND_STEP = 2 ** -952;
export const inBand = (code: number): number => BAND_START + code * BAND_STEP;

const [A, B, C] = [1, 2, 4];

/** Which fields of the rarer events are values, as a mask. The rest are plain integers. */
export const VALUE_FIELDS: Partial<Record<keyof typeof Op, number>> = {
  Result: A,
  Made: A,
  Return: A,
  Pause: B,
  Closure: A,
  Each: A,
  Throw: A,
  Create: C,
  Contents: A,
  Member: A | B,
  Builtin: A | B,
  Comparing: A | B,
  Pair: A,
  Free: A,
  HostValue: B,
};

/** Fixed when the sandbox is first set up, and the same for every run in it. */
export interface Mode {
  traced: boolean;
  depth: number;
}

/** Given afresh for each run. */
export interface Settings {
  seed: number;
  now: number;
  steps: number;
  isWatched: boolean;
  /** The arguments of the requested call, flattened. */
  args: string;
  /** Seeds `Math.random` again when the requested call begins. */
  callSeed?: number;
  watch: Watch;
}

/** Why the program cannot go on. Each `stack` is a stack trace, which the host turns into a line. */
export type Halt = { stack: string } & (
  | { reason: "exit" | "waiting" | "steps" | "depth" | "memory" }
  | { reason: BlockFault; key: string; isWrite: boolean; block: BlockReport }
);

export interface BlockReport {
  id: number;
  length: number;
  allocated: string;
  freed: string;
}

export interface ErrorReport {
  /** "" if what was thrown is no Error. */
  name: string;
  message: string;
  stack: string;
  /** The site of the `throw` statement, or 0 if the language threw it. */
  site: number;
}

/** All that the sandbox can ask of the host. */
export interface Bridge {
  /** `texts` holds two lists: the new constants, and the output. Returns true if the run must stop. */
  flush(events: ArrayBuffer, texts: string): boolean;
  /** Turns flattened values into text, in the manner of `style`. */
  format(style: "log" | "print" | "table", values: string): string;
  /** In an untraced run: this is where recording would begin. */
  begin(): void;
  readLine(): string | undefined;
  readFile(name: string): string | undefined;
  halt(halt: string): void;
  originalText(rewritten: string): string;
  /** Calls a locale method, which QuickJS lacks, on flattened values. */
  localise(method: "localeCompare" | "toLocaleString", values: string): string;
}
