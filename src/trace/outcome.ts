import type { Signature } from "./signature.ts";
import type { Counts, Position } from "./state.ts";

export type LimitKind = "steps" | "time" | "memory" | "depth" | "output";
/** What can go wrong with a block, in either language. */
export type BlockFault = "use-after-free" | "double-free" | "out-of-bounds" | "uninitialized";
export type FaultKind =
  | BlockFault
  | "null"
  /** A local variable that has ended. */
  | "dangling"
  | "bad-delete"
  /** Signed overflow, or division by zero. */
  | "arithmetic"
  | "no-return";
export type ProblemKind =
  "syntax" | "exception" | "leak" | "stray-index" | "unsupported" | LimitKind | FaultKind;

export interface Problem extends Position {
  kind: ProblemKind;
  /** Plain sentences for a beginner. Code stands between backticks. */
  message: string;
  /** What a compiler said, in its own words, if `message` says it more plainly. */
  detail?: string;
  /** The part of the line to underline, counted from 1 in UTF-16 units. `to` is not included. */
  columns?: { from: number; to: number };
  /** Where it happened, if that is in an imported file. The problem's own line called it. */
  inside?: Position;
  /** There is no `main`, or no function of the requested name that takes the arguments. */
  isUncallable?: boolean;
  /** The limit was one of recording alone, so an untraced run may get further. */
  canRunUntraced?: boolean;
  /** For a memory fault or a leak: the block's id in the trace, its history, and the index used. */
  block?: { id: number; allocated: Position; freed?: Position; index?: number };
  /** For a bad access, if the machine has real addresses: the byte that it would have reached. */
  address?: number;
  /** In a traced run: the step of a stray index, or the one that dropped a leak's last reference. */
  step?: number;
}

/** How a run ended. Only the host writes this; the program has no say in it. */
export interface Outcome extends Counts {
  /** `stopped` means by the user. A run that ends with only leaks is `finished`. */
  status: "finished" | "error" | "limit" | "waiting" | "stopped";
  problems: Problem[];
  /** What a compiler thought suspect, or an index outside its array that was let pass. These never fail a run. */
  warnings?: Problem[];
  /** The text of each file that the program wrote, by name. */
  written?: Record<string, string>;
  /** What `main` returned, or `exit` was given, unless that is 0. */
  exitCode?: number;
  /** What the program wrote, prompts included, and not the input. */
  output: string;
  /** The lines of input that it read, each with the length that the output had by then. */
  typed: { at: number; text: string }[];
  /** The length of the output when recording began: at the requested call, or `recordFrom`. */
  outputBefore: number;
  /** 0 in an untraced run, as are the counts. */
  steps: number;
  /** Whether the program ended by calling `exit()`. */
  exited: boolean;
  /** Built-in array, `Map` and `Set` methods used while recording, such as "sort". */
  builtins: string[];
  /** What the request's `watch` saw. Each name and index is listed once, in the order met. */
  watched?: { builtins: string[]; indexesRead: number[] };
  /** The requested call, once it has returned. Copies keep their sharing and their cycles. */
  call?: { name: string; returned: unknown; args: unknown[] };
  /** The arguments that the machine added to a requested call, such as an array's length. */
  filledIn?: { position: number; text: string }[];
  /** For a call with `adapt`: the functions that there were to choose from. */
  signatures?: Signature[];
  /** Copies of the top-level variables asked for with `read`. Those not declared are left out. */
  variables: Record<string, unknown>;
}
