/** What the recorder needs to know of a program to follow values through it. It stays on the host. */
import type { StatementKind } from "../../../trace/state.ts";

/** Where the value of an expression comes from. */
export type Source =
  | { kind: "variable"; variable: number }
  /** The value last recorded at a site, in the current frame. */
  | { kind: "temporary"; site: number }
  | { kind: "computed"; from: Source[]; isDifference: boolean }
  /** A literal, as an operand of a comparison. */
  | { kind: "integer"; value: number }
  | { kind: "argument"; index: number }
  | { kind: "receiver" }
  /** A piece taken by destructuring. */
  | { kind: "part"; of: Source; key: string | number }
  /** A new array of what is left of an array, or with no `of`, of the arguments. */
  | { kind: "rest"; of?: Source; from: number };

/** An argument of a call, or a member of a literal. */
export interface Member {
  source?: Source;
  isSpread?: boolean;
  key?: string;
}

/** An event that nothing can come between and the `next` step, which therefore needs no hook. */
export interface Lead {
  next?: number;
}

/** What one result of a comparison settles: that the condition at `site` passed, or failed. */
export interface Verdict extends Lead {
  site: number;
  passed: boolean;
}

/** The part of a site that the trace does not keep. */
export interface Flow extends Lead {
  source?: Source;
  /** The temporary that takes the value, if it is not the site's own. */
  into?: number;
  /** The variable written, or whose cell is bound. */
  variable?: number;
  /** A parameter or a hoisted function: stored, but no event. */
  isSilent?: boolean;
  /** The scope that a step runs in, or that a declaration belongs to. */
  scope?: number;
  /** Repeated from the site, as sites have too many shapes to be read quickly. */
  statement?: StatementKind;
  property?: string;
  /** Of a function's header. */
  routine?: number;
  isOneLiner?: boolean;
  isGenerator?: boolean;
  /** Of a member read: the object. Of a method call: the receiver. */
  object?: Source;
  /** A line that has become a subscript or a call of the one above, for want of a semicolon. */
  isRunOn?: boolean;
  /** Of an assignment that must fail: why its variable cannot change, or that it is a condition. */
  constant?: "declared" | "imported" | "tested";
  /** Of a subscript: the program checks whether it found anything. */
  isGuarded?: boolean;
  operands?: [Source | undefined, Source | undefined];
  /** Of a condition, or a comparison in one. */
  ifHeld?: Verdict;
  ifMissed?: Verdict;
  members?: Member[];
  method?: string;
  /** This is the last thing evaluated before the call at that site. */
  arms?: number;
  /** The value is taken for true or false. A difference of two elements is then a comparison. */
  isTested?: boolean;
  /** The variables that a closure holds. */
  holds?: number[];
}

/** The recorder looks at a flow for every event, and is much faster if all have one shape. */
export const blankFlow = (): Record<keyof Flow, undefined> => ({
  next: undefined,
  source: undefined,
  into: undefined,
  variable: undefined,
  isSilent: undefined,
  scope: undefined,
  statement: undefined,
  property: undefined,
  routine: undefined,
  isOneLiner: undefined,
  isGenerator: undefined,
  object: undefined,
  isRunOn: undefined,
  isGuarded: undefined,
  constant: undefined,
  operands: undefined,
  ifHeld: undefined,
  ifMissed: undefined,
  members: undefined,
  method: undefined,
  arms: undefined,
  isTested: undefined,
  holds: undefined,
});

export interface ScopeMap {
  parent?: number;
  variables: number[];
}
