/** Integer operations that the interpreter's loop does not do itself. */
import type { Computation } from "../code.ts";
import { trap } from "../trap.ts";

const OPERATORS: Record<string, string> = {
  add: "+",
  sub: "-",
  mul: "*",
  sdiv: "/",
  udiv: "/",
  srem: "%",
  urem: "%",
  shl: "<<",
  ashr: ">>",
  lshr: ">>",
};

const EXACT: Record<string, (left: bigint, right: bigint) => bigint> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "<<": (left, right) => left << right,
  ">>": (left, right) => left >> right,
};

/** For any width and any values, with all the checks. */
function exactly(opcode: string, bits: number, isSigned: boolean): Computation {
  const operator = OPERATORS[opcode];
  const isUnsigned = /^(u|lshr)/.test(opcode);
  return (registers, d, a, b) => {
    let [left, right] = [registers.integer(a, bits), registers.integer(b, bits)];
    if (operator.length === 2 && (right < 0n || right >= bits)) {
      trap({ is: "shift", operator, left, right, bits });
    }
    if (isUnsigned) [left, right] = [BigInt.asUintN(bits, left), BigInt.asUintN(bits, right)];
    if (right === 0n && /[/%]/.test(operator)) trap({ is: "division", operator, left });
    const result = EXACT[operator](left, right);
    // The smallest value divided by -1 overflows, and so C++ leaves its remainder undefined too.
    const checked = opcode === "sdiv" || opcode === "srem" ? left / right : isSigned ? result : 0n;
    if (checked !== BigInt.asIntN(bits, checked)) {
      trap({ is: "overflow", operator, left, right, bits });
    }
    registers.setInteger(d, bits, result);
  };
}

/** Exact on safe integers that are not negative, whenever the result is safe too. */
const QUICK: Record<string, ((left: number, right: number) => number) | undefined> = {
  "*": (left, right) => left * right,
  "/": (left, right) => (left - (left % right)) / right,
  "%": (left, right) => left % right,
  "<<": (left, right) => (right < 32 ? left * 2 ** right : NaN),
  ">>": (left, right) => (right < 32 ? Math.floor(left / 2 ** right) : NaN),
};

function of64(opcode: string, otherwise: Computation): Computation {
  const quick = QUICK[OPERATORS[opcode]];
  if (!quick) return otherwise;
  return (registers, d, a, b) => {
    const R = registers.ints;
    const areSmall = (R[a + 1] | R[b + 1]) >>> 21 === 0;
    const left = R[a + 1] * 2 ** 32 + (R[a] >>> 0);
    const result = areSmall ? quick(left, R[b + 1] * 2 ** 32 + (R[b] >>> 0)) : NaN;
    if (!(result <= Number.MAX_SAFE_INTEGER)) return otherwise(registers, d, a, b);
    R[d] = result;
    R[d + 1] = result / 2 ** 32;
  };
}

function of32(opcode: string, isSigned: boolean, otherwise: Computation): Computation {
  const when = (
    isPlain: (left: number, right: number) => boolean,
    operate: (left: number, right: number) => number,
  ): Computation => {
    return (registers, d, a, b) => {
      const R = registers.ints;
      if (isPlain(R[a], R[b])) R[d] = operate(R[a], R[b]);
      else otherwise(registers, d, a, b);
    };
  };
  const divides = (_: number, right: number): boolean => right > 0;
  const shifts = (_: number, right: number): boolean => right >>> 5 === 0;
  const quick: Record<string, Computation | undefined> = {
    mul: when((left, right) => !isSigned || left * right === Math.imul(left, right), Math.imul),
    sdiv: when(divides, (left, right) => left / right),
    srem: when(divides, (left, right) => left % right),
    udiv: when(divides, (left, right) => (left >>> 0) / right),
    urem: when(divides, (left, right) => (left >>> 0) % right),
    shl: when(shifts, (left, right) => left << right),
    ashr: when(shifts, (left, right) => left >> right),
    lshr: when(shifts, (left, right) => left >>> right),
  };
  return quick[opcode] ?? otherwise;
}

/** These work on any width, as narrow values are sign-extended. */
const BITWISE: Record<string, Computation | undefined> = {
  and({ ints: R }, d, a, b) {
    R[d] = R[a] & R[b];
    R[d + 1] = R[a + 1] & R[b + 1];
  },
  or({ ints: R }, d, a, b) {
    R[d] = R[a] | R[b];
    R[d + 1] = R[a + 1] | R[b + 1];
  },
  xor({ ints: R }, d, a, b) {
    R[d] = R[a] ^ R[b];
    R[d + 1] = R[a + 1] ^ R[b + 1];
  },
};

/** A bit-field of a string's length is read this way, far too often for a bigint. */
function ofNarrow(opcode: string, bits: number, otherwise: Computation): Computation {
  if (opcode !== "lshr" && opcode !== "shl") return otherwise;
  const unused = 32 - bits;
  return (registers, d, a, b) => {
    const R = registers.ints;
    if (R[b] >>> 0 >= bits) return otherwise(registers, d, a, b);
    const shifted = opcode === "shl" ? R[a] << R[b] : ((R[a] << unused) >>> unused) >>> R[b];
    R[d] = (shifted << unused) >> unused;
  };
}

export function integerOperation(opcode: string, bits: number, isSigned: boolean): Computation {
  const otherwise = BITWISE[opcode] ?? exactly(opcode, bits, isSigned);
  if (bits === 64) return of64(opcode, otherwise);
  if (bits === 32) return of32(opcode, isSigned, otherwise);
  return bits < 32 && bits > 1 ? ofNarrow(opcode, bits, otherwise) : otherwise;
}

/** Between widths. `sext` and `zext` of the usual ones are the interpreter's own. */
export function integerConversion(opcode: string, from: number, to: number): Computation {
  return (registers, d, a) => {
    const value = registers.integer(a, from);
    registers.setInteger(d, to, (opcode === "sext" ? BigInt.asIntN : BigInt.asUintN)(from, value));
  };
}

export function truncation(bits: number): Computation {
  const unused = 32 - bits;
  return ({ ints: R }, d, a) => void (R[d] = (R[a] << unused) >> unused);
}
