/** The part of LLVM's IR that Clang writes when no optimisation has run. Names have no % or @. */
import type { IrType } from "./types.ts";

export type Operand = { type: IrType } & (
  | { kind: "local" | "global"; name: string }
  | { kind: "integer"; value: bigint }
  /** As written: decimal, or hexadecimal bits. */
  | { kind: "real"; text: string }
  /** `null`, `zeroinitializer`, and for want of anything better, `undef` and `poison`. */
  | { kind: "zero"; isPoison?: boolean }
  | { kind: "bytes"; bytes: string }
  | { kind: "aggregate"; members: Operand[] }
  /** A constant address, some bytes on from another. */
  | { kind: "offset"; base: Operand; bytes: number }
);

export interface Attributes {
  /** The callee gets its own copy of this type. */
  byValue?: IrType;
  /** Where the callee builds its result. */
  isResult?: boolean;
  /** A C++ reference, or `this`. */
  isReference?: boolean;
}

export type Argument = Operand & Attributes;
export type Parameter = { name: string; type: IrType } & Attributes;

export interface Instruction {
  /** Such as "add" or "call". An `invoke` is a "call" with targets, and "declare" is `#dbg_declare`. */
  opcode: string;
  /** The name of its result. */
  name?: string;
  /** Of its result. */
  type: IrType;
  /** In the order written. A call has its callee first, and a landing pad the types that it catches. */
  operands: Argument[];
  /**
   * Labels. `br`: if true, then if false. `switch`: the default, then one for each operand after the
   * first. `phi`: one for each operand. An invoke: the normal one, then the landing pad.
   */
  targets: string[];
  /** What `alloca` makes room for, or `getelementptr` counts in. */
  elementType?: IrType;
  /** Of a comparison, such as "slt". */
  predicate?: string;
  /** `nsw`: C++ leaves an overflow undefined. */
  isSigned?: boolean;
  /** Of `extractvalue` and `insertvalue`. */
  indexes?: number[];
  /** The numbers of metadata nodes: its location, the variable declared, and the type that `new` makes. */
  location?: number;
  variable?: number;
  allocatedType?: number;
  /** Of "declare": the operand holds the variable's address, and is not itself that address. */
  isIndirect?: boolean;
  /** Of "declare": the variable lies this many bytes on from that address. */
  offset?: number;
}

export interface BasicBlock {
  label: string;
  instructions: Instruction[];
}

export interface FunctionBody {
  parameters: Parameter[];
  isVariadic: boolean;
  blocks: BasicBlock[];
  /** By the name of the result. */
  definitions: Map<string, Instruction>;
}

/** The symbol that an instruction calls directly, if it does. */
export function calleeOf({ opcode, operands: [callee] }: Instruction): string | undefined {
  return opcode === "call" && callee.kind === "global" ? callee.name : undefined;
}
