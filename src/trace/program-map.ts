import type { Comparator, FunctionRole, StatementKind, TestKind } from "./state.ts";
import type { Words } from "./words.ts";

/** What a trace needs to know of the program's text. The log refers to it by index. */
export interface ProgramMap {
  files: { name: string; source: string }[];
  sites: Site[];
  /** The first stands for the top level of all files. */
  functions: FunctionMap[];
  variables: VariableMap[];
  /** Those that differ from `DEFAULT_WORDS`. */
  words?: Partial<Words>;
}

/** Source text, or the site of a member expression, whose subscripts a run fills in. */
export type Label = string | number;

/** A place in the source where something is recorded. Site 0 is the start of the program. */
export interface Site {
  file: number;
  line: number;
  endLine?: number;
  /** Of a loop that records nothing when it runs out of turns: the last line of its body. */
  lastLine?: number;
  statement?: StatementKind;
  test?: TestKind;
  text?: string;
  /** Of a member expression or a method call: what stands before the dot or bracket. */
  base?: Label;
  /** Of a member expression with a dot. */
  property?: string;
  /** The member is reached with `->`. */
  isArrow?: boolean;
  operator?: Comparator;
  operands?: [Label, Label];
  declares?: boolean;
}

export interface FunctionMap {
  name: string;
  /** The site of its header. */
  site: number;
  /** The variable in each slot of its frames: its own, then those that it captures. */
  slots: number[];
  role?: FunctionRole;
  /** The type of its result. */
  returns?: string;
}

export interface VariableMap {
  name: string;
  file: number;
  /** The function that declares it. */
  owner: number;
  isParameter?: boolean;
  /** As the program would write it, and its size in bytes. */
  type?: string;
  size?: number;
  /** Captured, so its slot holds a cell that holds the value. */
  inCell?: boolean;
  /** The arrays that it indexes, each reached from a variable through named fields. */
  indexes?: Subscript[];
}

/**
 * A string is one value, not an object, and is drawn as a row of letters if the program indexes it.
 * For that, a `Subscript` leads to the string just as it would to an array, and reading a letter logs
 * a Read record: container 0, the index as its key, the letter (a string or a scalar) as its value,
 * and a site whose `base` is the string's text, such as `word` or `game.word`. Changing a letter
 * writes the whole new string to its variable.
 */
export interface Subscript {
  variable: number;
  fields: string[];
  depth: number;
}

/** A call of one of these, as its site's `property`, is a subscript of its `base`. */
export const INDEXING_METHOD = /^(at|charAt|charCodeAt|codePointAt)$/;
