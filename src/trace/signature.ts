/** What can stand for a parameter when a function is given nothing but a list to work on. */
export type Role =
  | "list"
  | "zero"
  | "last-index"
  | "length"
  /** A pointer to just past the list. */
  | "end"
  | "smallest"
  | "largest"
  | "copy"
  | "empty"
  | "true"
  | "false";

export interface Parameter {
  /** "" for a pattern. */
  name: string;
  /** As the program writes it, in a language whose parameters have types. */
  type?: string;
  /** What it may stand for, likeliest first. */
  roles: Role[];
  /** Whether `roles` follow from its name or its use, and are more than a guess. */
  isKnown: boolean;
}

/** A top-level function of pasted code that takes something. */
export interface Signature {
  name: string;
  /** Up to the last that needs a value. Exactly one has the role `list`. */
  parameters: Parameter[];
  /** The other such functions that use it. */
  callers: string[];
}
