/**
 * A function as the interpreter runs it: rows of `WIDTH` integers, each an `Op` and four fields.
 * `d` is the register of the result, `a` and `b` are the operands' registers, and `c` is a number.
 */
import type { FunctionInfo, Location, VariableInfo } from "../debug/info.ts";
import type { IrFunction, IrModule } from "../ir/module.ts";
import type { Instruction, Operand } from "../ir/syntax.ts";
import type { IrType } from "../ir/types.ts";
import type { Registers } from "./registers.ts";

export const WIDTH = 5;

export const Op = {
  Move: 0,
  /** From address `a`. `c` is a `Reading`. */
  Load8: 1,
  Load32: 2,
  Load64: 3,
  /** Any other size: `b` bytes. */
  Load: 4,
  /** `b` to address `a`. `c` is its size. */
  Store8: 5,
  Store32: 6,
  Store64: 7,
  Store: 8,

  // From here to `Compute`, an unset operand is a fault.
  /** Pointer `a`, plus `c` bytes; or plus `b` times `c`. */
  Offset: 9,
  Index: 10,
  /** Index `a` must be below `c`. `b` is the array's length. */
  CheckIndex: 11,
  /** `c` is 1 if an overflow is a fault. */
  Add32: 12,
  Sub32: 13,
  Add64: 14,
  Sub64: 15,
  /** `c` holds the `Order`s for which the result is true. */
  Compare32: 16,
  Compare64: 17,
  /** Runs computation number `c`. */
  Compute: 18,

  SignExtend: 19,
  /** Keeps the bits of mask `c`. */
  ZeroExtend: 20,
  /** To index `c` of the rows: always, if `a` is true, or if it is false. */
  Jump: 21,
  JumpIf: 22,
  JumpUnless: 23,
  /** Call number `c`. If it names no callee, `a` points to one. */
  Call: 24,
  /** `c` registers, from `a` on. */
  Return: 25,
  /** The address, `c` bytes into the frame, of a local of the library's. These are not checked. */
  Address: 26,
  /** The life of local number `c`. */
  Begin: 27,
  End: 28,
  /** Tells the observer number `c`. */
  Probe: 29,
  /** Where unwinding leaves a frame. It does nothing. */
  Land: 30,
} as const;

export const Order = { Less: 1, Equal: 2, Greater: 4, Unsigned: 1 << 31 } as const;

/** Setting one bit-field reads its unset neighbours, and so does copying a struct. */
export const Reading = { Value: 0, BitField: 1, Copy: 2 } as const;

/** Its operands are known to be set. It throws a `Trap` for what C++ leaves undefined. */
export type Computation = (registers: Registers, d: number, a: number, b: number) => void;

/** An instruction of the program's own code. */
export interface Site {
  routine: Routine;
  instruction: Instruction;
  location?: Location;
  /** The row comes from a library function that this instruction calls, and that was inlined. */
  isInlined: boolean;
}

/** A variable or a temporary of the program's own code. It is a block while it lives. */
export interface Local {
  kind: "local";
  routine: Routine;
  variable?: VariableInfo;
  /** Holds its address. */
  register: number;
  offset: number;
  size: number;
}

export interface LandingPad {
  /** That of its `Land`. */
  pc: number;
  /** Takes the exception. The next takes the number of the type that matched. */
  register: number;
  /** The blocks of the types' `type_info`; 0 catches anything. */
  catches: number[];
}

export interface Call {
  /** A string names a host function. */
  callee?: Routine | string;
  /** An aggregate is passed as its scalars. */
  registers: number[];
  types: IrType[];
  resultType: IrType;
  pad?: LandingPad;
}

export interface Code {
  rows: Int32Array;
  /** In integers, and in bytes of the stack. */
  registerSpace: number;
  frameSize: number;
  calls: Call[];
  computations: Computation[];
  locals: Local[];
  /** By row, in the program's own functions. */
  sites: Site[];
  registerOf(operand: Operand): number;
}

export interface Routine {
  symbol: string;
  module: IrModule;
  definition: IrFunction;
  /** Absent for some that the compiler made. */
  readonly info: FunctionInfo | undefined;
  /** Written in the program's own files, and not the library's. */
  readonly isOwn: boolean;
  /** Decoded at its first call. */
  code: Code | undefined;
}

/** A call in progress. The object is used again once the call has ended. */
export interface Frame {
  routine: Routine;
  code: Code;
  /** The index in `code.rows` of the row that is running. */
  pc: number;
  /** Where its registers start, and its bytes. The stack grows downwards. */
  base: number;
  address: number;
  /** `address`, less any arrays of variable length. */
  floor: number;
  /** The host made this call, so it returns to the host. */
  isEntry: boolean;
}
