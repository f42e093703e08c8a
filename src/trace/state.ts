/**
 * What a view sees of a run: the state after one step.
 *
 * Step 0 is the start. Step k shows the line that has just run, with its effects applied and listed
 * in `events`. A step is one statement, one loop test (with the loop's update), the rest of a
 * statement after a call came back, or the closing brace of a function. States never change.
 */
import type { POINTER_KINDS } from "./codes.ts";
import type { Shape } from "./shape.ts";
import type { Words } from "./words.ts";

/** Points at a `HeapObject`. Two references are aliases when their ids are equal. */
export interface Reference {
  kind: "reference";
  id: number;
  /** The object is the value itself: it sits inside its slot, and assignment copies it. */
  inline?: true;
}

/** The address of a place. A null pointer is `null`. `pointeeOf` says what is there now. */
export interface Pointer {
  kind: "pointer";
  pointerKind: (typeof POINTER_KINDS)[number];
  address: number;
  /** A variable, a field or an item, which may be outside its array. Absent for a whole object. */
  place?: Place;
  /** The whole object, or the array at whose first item it points. With no `place` either, it is wild. */
  object?: number;
}

/**
 * A character, an enum's member, a function pointer or a huge integer: it prints as `text`. Within a
 * trace, equal ones are `===`, and `<` orders them by `number`.
 */
export interface Scalar {
  kind: "scalar";
  text: string;
  number: number | bigint;
}

export type Value =
  | number
  | string
  | boolean
  | bigint
  | null
  | undefined
  | Reference
  | Pointer
  | Scalar
  /** A hole in an array, or a slot of a block that was never written. `unset`: not given a value yet. */
  | { kind: "empty"; unset?: true }
  | { kind: "symbol"; text: string };

/** A variable, an array element or a field, as it stands at one step. */
export interface Slot {
  value: Value;
  /**
   * Shared by all copies of one array element, wherever they travel; 0 for any other value.
   * Element `i` of the declared input has identity `i + 1`.
   */
  identity: number;
  /** The step that last wrote here. */
  changedAt: number;
  /** Grows with every write, so the newest copy of an element has the highest. */
  order: number;
  /** As the program would write it, in a language whose places have types. */
  type?: string;
}

export interface Variable extends Slot {
  name: string;
  isParameter: boolean;
  /** It is a second name for this place, and `value` is the value there. */
  alias?: Pointer;
  /** As in its `Place`, if a pointer can name it. */
  slot?: number;
  /** In bytes, if the machine has real addresses. */
  address?: number;
  size?: number;
  /**
   * The arrays that this variable is, or feeds, a subscript of. Depth 0 is `array[here]`;
   * depth 1 is `array[row][here]`.
   */
  indexes: { array: number; depth: number }[];
}

export interface Position {
  /** The name of one of the trace's `files`. */
  file: string;
  line: number;
}

/** A call in progress, or the top level of a file. Its position is the line it has reached. */
export interface Frame extends Position {
  id: number;
  /** The function's name; "" for the top level of a file. */
  name: string;
  /** Those in scope, in order of declaration. A method has `this` too. */
  variables: Variable[];
  /** Variables of enclosing functions that this one names. */
  captured: Variable[];
}

export type ObjectType =
  "array" | "block" | "object" | "map" | "set" | "function" | "ref" | "other";

export interface HeapObject {
  id: number;
  type: ObjectType;
  /** The class, or a function's own name; "" for a plain object. */
  name: string;
  /** The number of items of an array or block; otherwise 0. */
  length: number;
  /** Items `from` up to but not including `to`; all of them by default. */
  items(from?: number, to?: number): Slot[];
  /** Fields, `Map` entries, `Set` members (as both key and value) or a closure's variables. */
  entries(limit?: number): { key: Value; slot: Slot }[];
  life: Life;
  /** Absent unless the machine has real addresses. */
  layout?: ObjectLayout;
}

export interface ObjectLayout extends Shape {
  address: number;
  /** The address of item 0. A `vector` keeps its items apart from itself. */
  itemsAt: number;
  /** How many items it has room for, if it can grow. */
  capacity?: number;
  /** The place that it sits inside. An allocated object or a temporary has none. */
  owner?: Place;
}

/** An object's whole story, future included: compare these steps with the state's own. */
export interface Life {
  bornAt: number;
  freedAt?: number;
  /** The step that dropped the last reference. Known once the run has ended. */
  lostAt?: number;
}

/** Where a value is kept. */
export type Place =
  /** A captured variable belongs to no `frame`. `slot` tells two of one name apart. */
  | { kind: "variable"; name: string; frame?: number; slot?: number }
  /** `index` can lie outside the array, or be fractional: that is the program's bug. */
  | { kind: "item"; object: number; index: number }
  | { kind: "entry"; object: number; key: Value };

export interface Operand {
  /** The source text, with real subscripts filled in: `a[3]`, `key`, `n - 1`. */
  label: string;
  value: Value;
  /** The element that this value is, or was computed from; otherwise 0. */
  identity: number;
}

export type Argument = Pick<Variable, "name" | "value" | "type" | "alias">;

/** The variable `this` of such a function points to the object that it builds or destroys. */
export type FunctionRole = "constructor" | "destructor";

export type Comparator = "<" | "<=" | ">" | ">=" | "===" | "!==" | "==" | "!=";
export type TestKind = "if" | "loop" | "each";

export type StepEvent =
  | { kind: "read"; label: string; place: Place; value: Value; identity: number }
  | {
      kind: "write";
      /** "" when a built-in wrote. */
      label: string;
      place: Place;
      value: Value;
      previous: Value;
      identity: number;
      /** Where the value was copied from, if it is a plain copy. */
      from?: Place;
      declares: boolean;
      /** The type of the place. */
      type?: string;
    }
  | { kind: "delete"; label: string; place: Place }
  | {
      kind: "compare";
      operator: Comparator;
      left: Operand;
      right: Operand;
      result: boolean;
      /** The identities of the two elements put to the test; absent for tests such as `i < n`. */
      elements?: [number, number];
      /** False for a repeated test of the same pair. */
      counted: boolean;
    }
  /** The verdict of a condition. For `each` (for-of, for-in): whether there was another turn. */
  | { kind: "test"; test: TestKind; text: string; result: boolean }
  | {
      kind: "call";
      name: string;
      frame: number;
      parameters: Argument[];
      role?: FunctionRole;
    }
  | {
      kind: "return";
      name: string;
      frame: number;
      value: Value;
      how: "return" | "throw" | "pause";
      type?: string;
      role?: FunctionRole;
    }
  /** A built-in method at work on `object`. Its writes follow: of the items that it moves along, the first 500. */
  | { kind: "builtin"; name: string; label: string; object: number; comparisons: number }
  | { kind: "create" | "alloc" | "free"; object: number }
  | { kind: "output" | "input"; text: string }
  | { kind: "throw"; value: Value };

/** Running totals. `writes` counts stores into arrays and blocks; filling a new one is not counted. */
export interface Counts {
  comparisons: number;
  writes: number;
}

export type StatementKind =
  | "start"
  | "declare"
  | "expression"
  | "if"
  | "loop"
  | "switch"
  | "return"
  | "break"
  | "continue"
  | "throw"
  | "catch"
  /** The header of a function that the host or a built-in has just called. */
  | "enter"
  /** The closing brace of a function. */
  | "leave";

export interface State extends Position {
  step: number;
  /** The last line of the statement, or of its header if it has a body. */
  endLine: number;
  statement: StatementKind;
  /** True when the statement began at an earlier step and a call has come back to it. */
  resumed: boolean;
  /** Outermost first. The first is always the top level of the main file. */
  stack: Frame[];
  /** The last index of `stack`, and one frame of it, for those who need few of a deep one. */
  depth: number;
  frameAt(depth: number): Frame;
  /** The frame that ended in this step, as it last stood. It is no longer on the stack. */
  returning?: Frame;
  /** Top-level variables of imported files. */
  imported: Variable[];
  events: StepEvent[];
  counts: Counts;
  /** Everything written so far. */
  output: string;
  /** The lines read so far, each with the length that the output had when it was read. */
  typed: { at: number; text: string }[];
  /** What the requested call returned, from the step at which it did. */
  result?: Slot;
  object(id: number): HeapObject;
  /** What a place holds. Nothing if it is a variable that has ended, or is outside its array. */
  slotAt(place: Place): Slot | undefined;
  words: Words;
}
