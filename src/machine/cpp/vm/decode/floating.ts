/** Operations on `float`, `double` and `long double`. */
import { bitsOf, type IrType } from "../../ir/types.ts";
import type { Computation } from "../code.ts";
import type { LongDouble } from "../host.ts";
import * as long from "../long-double.ts";
import type { Registers } from "../registers.ts";
import { trap } from "../trap.ts";

const DOUBLE: Record<string, Computation> = {
  fadd: ({ doubles: F }, d, a, b) => void (F[d >> 1] = F[a >> 1] + F[b >> 1]),
  fsub: ({ doubles: F }, d, a, b) => void (F[d >> 1] = F[a >> 1] - F[b >> 1]),
  fmul: ({ doubles: F }, d, a, b) => void (F[d >> 1] = F[a >> 1] * F[b >> 1]),
  fdiv: ({ doubles: F }, d, a, b) => void (F[d >> 1] = F[a >> 1] / F[b >> 1]),
  frem: ({ doubles: F }, d, a, b) => void (F[d >> 1] = F[a >> 1] % F[b >> 1]),
  fneg: ({ doubles: F }, d, a) => void (F[d >> 1] = -F[a >> 1]),
};

const FLOAT: Record<string, Computation> = {
  fadd: ({ floats: F }, d, a, b) => void (F[d] = F[a] + F[b]),
  fsub: ({ floats: F }, d, a, b) => void (F[d] = F[a] - F[b]),
  fmul: ({ floats: F }, d, a, b) => void (F[d] = F[a] * F[b]),
  fdiv: ({ floats: F }, d, a, b) => void (F[d] = F[a] / F[b]),
  frem: ({ floats: F }, d, a, b) => void (F[d] = F[a] % F[b]),
  fneg: ({ floats: F }, d, a) => void (F[d] = -F[a]),
};

const LONG: Record<string, (a: LongDouble, b: LongDouble) => LongDouble> = {
  fadd: long.sum,
  fsub: (a, b) => long.sum(a, long.negated(b)),
  fmul: long.product,
  fdiv: long.quotient,
  frem: long.remainder,
  fneg: long.negated,
};

const read = (registers: Registers, at: number, type: IrType): LongDouble =>
  registers.read(at, type) as LongDouble;

export function floatOperation(opcode: string, type: IrType): Computation {
  if (type.kind !== "fp128") return (type.kind === "float" ? FLOAT : DOUBLE)[opcode];
  return (registers, d, a, b) => {
    registers.write(d, type, LONG[opcode](read(registers, a, type), read(registers, b, type)));
  };
}

/** A predicate starts with whether NaN makes it true (`u`) or false (`o`). */
export function floatComparison(predicate: string, type: IrType): Computation {
  const holds = (pattern: RegExp): number => Number(pattern.test(predicate));
  const [less, equal, greater] = [/l|ne|ord/, /eq|[lg]e|ord/, /g|ne|ord/].map(holds);
  const unordered = holds(/^u/);
  return (registers, d, a, b) => {
    let [x, y] = [read(registers, a, type), read(registers, b, type)];
    if (typeof x !== "number" || typeof y !== "number") {
      [x, y] = [long.signOf(long.sum(x, long.negated(y))), 0];
    }
    registers.ints[d] = x < y ? less : x === y ? equal : x > y ? greater : unordered;
  };
}

function toInteger(from: IrType, bits: number, isSigned: boolean): Computation {
  return (registers, d, a) => {
    const value = read(registers, a, from);
    if (bits === 32 && typeof value === "number" && value >= 0 && value < 2 ** 31) {
      registers.ints[d] = value;
      return;
    }
    const whole = long.toInteger(typeof value === "number" ? long.fromNumber(value) : value);
    if (whole === undefined || whole !== (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits, whole)) {
      trap({ is: "conversion", value: long.toNumber(value), bits, isSigned });
    }
    registers.setInteger(d, bits, whole);
  };
}

function fromInteger(bits: number, to: IrType, isSigned: boolean): Computation {
  if (bits === 32 && isSigned)
    return (registers, d, a) => registers.write(d, to, registers.ints[a]);
  const precision = to.kind === "float" ? 24 : 64;
  return (registers, d, a) => {
    const whole = (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits, registers.integer(a, bits));
    // Going by way of a double would round twice.
    const value = to.kind === "double" ? Number(whole) : long.rounded(whole, 0, precision);
    registers.write(d, to, to.kind === "fp128" ? value : long.toNumber(value));
  };
}

export function floatConversion(opcode: string, from: IrType, to: IrType): Computation {
  if (opcode.startsWith("fpto")) return toInteger(from, bitsOf(to), opcode === "fptosi");
  if (opcode.endsWith("tofp")) return fromInteger(bitsOf(from), to, opcode === "sitofp");
  return (registers, d, a) => registers.write(d, to, long.toNumber(read(registers, a, from)));
}
