/** What the recorder does at each instruction. A plan is made once, and all runs of a program share it. */
import type { StatementKind, TestKind } from "../../../../trace/state.ts";
import type { Instruction, Operand } from "../../ir/syntax.ts";
import type { Probes } from "../../vm/observer.ts";
import type { Form } from "../mirror/forms.ts";

export interface StepPlan {
  site: number;
  kind: StatementKind;
  test?: TestKind;
}

/** Where a value should have come from. The value itself confirms it. */
export type Source =
  | { kind: "variable" | "held"; index: number }
  | { kind: "computed" | "difference" | "choice"; from: Source[] };

export interface Input {
  operand: Operand;
  /** Found when it is first read, by which time its function has been decoded. */
  register: number | undefined;
  /** The operand is the address of the value. */
  isPlace: boolean;
  form: Form;
  source: Source | undefined;
}

/** How an access to a place is labelled. */
export interface Access {
  site: number;
  /** With the index as it is written, for a pointer that leads into the middle of its array. */
  plainSite: number;
  /** The subscripts in it whose real indexes are filled in, innermost first. */
  keys: { site: number; input: Input }[];
  /** It ends in the last of those subscripts. */
  isSubscript: boolean;
}

export interface VariablePlan {
  slot: number;
  form: Form;
  /** That of the write which declares it. */
  site: number;
  /** Which of the function's arguments in IR gives it its value, or -1. */
  argument: number;
  /** Its bytes are the caller's: it is built in the result, or is an object that is passed by value. */
  isBorrowed: boolean;
  /** Its address is never taken, so every write to it has a probe. */
  isPrivate: boolean;
  isSelf: boolean;

  /** It lives until the function ends. */
  isOutermost: boolean;
  isPosition: boolean;
}

export interface CallArgument extends Input {
  /** The callee gets a copy. */
  isCopied: boolean;
  /** The form of the place that the callee could change through it, and its label. */
  changes?: { form: Form; access?: Access };
}

export interface Comparing {
  site: number;
  operands: { input: Input; access?: Access }[];
  result: Input;
}

export interface CallPlan {
  kind: "call";
  name: string;
  step?: StepPlan;
  given: CallArgument[];
  /** Where the library builds its result, if that is an object. */
  into?: CallArgument;
  result: Input;
  /** Where its result is held, or -1 if nothing asks. */
  held: number;
  isLibrary: boolean;
  /**
   * `builds` and `assigns` give the first argument a whole new value. A `method` or an `algorithm` is
   * the library's, and may be at work on a collection.
   */
  role:
    "builds" | "assigns" | "destroys" | "allocates" | "swaps" | "method" | "algorithm" | "other";
  /** The label of the collection. */
  subject?: Access;
  allocates?: { form: Form; cookie: number };
  comparing?: Comparing;
}

export type Probe =
  /** `isAgain` begins a step even if the statement is the one that has just run. */
  | { kind: "step"; step: StepPlan; isAgain: boolean }
  /** `verdicts` are for a condition that is false, and true. Neither need settle the test. */
  | { kind: "test"; condition?: Input; verdicts: (boolean | undefined)[] }
  /** `lengths` are those of an array that only the run knows. `captures` are a lambda's. */
  | {
      kind: "declare";
      variable: VariablePlan;
      address: Input;
      lengths: Input[];
      captures?: VariablePlan[];
    }
  /** The names of a structured binding begin once `whole` has its value, and end with it. */
  | {
      kind: "bind" | "unbind";
      whole: Input;
      isIndirect: boolean;
      parts: { variable: VariablePlan; offset: number }[];
    }
  | { kind: "load"; place: Input; held: number; access?: Access; through?: Source }
  /** `slot` is -1 unless the place is a variable of the function's own. */
  | { kind: "store"; place: Input; slot: number; value: Input; access?: Access }
  | { kind: "hold"; held: number; value: Input }
  | ({ kind: "compare" } & Comparing)
  | CallPlan
  | { kind: "return"; value: Input }
  /** The library has compared two values. */
  | { kind: "tick" };

export type ProbeOf<Kind extends Probe["kind"]> = Probe & { kind: Kind };

export interface FunctionPlan {
  /** In the program map. 0 for one that gives a global its first value, in the root frame. */
  index: number;
  header: number;
  variables: VariablePlan[];
  calls: Map<Instruction, CallPlan>;
  probes: Probes;
  isPredicate: boolean;
}
