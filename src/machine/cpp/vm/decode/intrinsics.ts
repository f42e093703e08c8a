/** The `llvm.*` functions that need no host. */
import type { Instruction } from "../../ir/syntax.ts";
import { bitsOf } from "../../ir/types.ts";
import { Op, type Computation } from "../code.ts";
import type { LongDouble } from "../host.ts";
import { signOf, toNumber } from "../long-double.ts";
import { REGISTER, UNSET } from "../registers.ts";
import { decodeSmallCopy } from "./accesses.ts";
import { ZERO } from "./emitter.ts";
import type { Scope } from "./scope.ts";
import { move } from "./values.ts";

/** Each is given the value's binary digits. */
const COUNTS: Record<string, ((digits: string) => number) | undefined> = {
  ctlz: (digits) => `${digits}1`.indexOf("1"),
  cttz: (digits) => digits.length - 1 - digits.lastIndexOf("1"),
  ctpop: (digits) => digits.replaceAll("0", "").length,
};

function withOverflow(name: string, bits: number): Computation {
  const wrap = name[0] === "s" ? BigInt.asIntN : BigInt.asUintN;
  return (registers, d, a, b) => {
    const [x, y] = [a, b].map((at) => wrap(bits, registers.integer(at, bits)));
    const exact = name.includes("add") ? x + y : name.includes("sub") ? x - y : x * y;
    registers.setInteger(d, bits, exact);
    registers.ints[d + REGISTER] = Number(exact !== wrap(bits, exact));
    registers.ints[d + REGISTER + UNSET] = 0;
  };
}

/** The bit that `llvm.is.fpclass` has for a value. */
function classOf(value: LongDouble, smallestNormal: number): number {
  const [sign, size] = [signOf(value), Math.abs(toNumber(value))];
  if (Number.isNaN(sign)) return 0b11;
  const rank = sign === 0 ? 0 : !Number.isFinite(sign) ? 3 : size < smallestNormal ? 1 : 2;
  return sign < 0 || Object.is(sign, -0) ? 1 << (5 - rank) : 1 << (6 + rank);
}

/** False if it is for the host. `name` has no "llvm." and no types. */
export function decodeIntrinsic(scope: Scope, name: string, instruction: Instruction): boolean {
  const { emitter } = scope;
  const [, first, second] = instruction.operands;
  const d = scope.result(instruction);
  const compute = (computation: Computation): void =>
    emitter.compute(computation, d, scope.register(first), second && scope.register(second));
  const count = COUNTS[name];
  if (name === "memcpy") return decodeSmallCopy(scope, instruction);
  if (/^(assume|experimental|invariant|prefetch|va_end)/.test(name)) return true;
  if (/^(expect|threadlocal|launder)/.test(name)) move(scope, d, first);
  else if (name === "is.constant") emitter.emit(Op.Move, d, ZERO);
  else if (name.endsWith("with.overflow")) compute(withOverflow(name, bitsOf(first.type)));
  else if (count) {
    const bits = bitsOf(first.type);
    compute((registers, d, a) => {
      const digits = BigInt.asUintN(bits, registers.integer(a, bits)).toString(2);
      registers.setInteger(d, bits, BigInt(count(digits.padStart(bits, "0"))));
    });
  } else if (name === "is.fpclass") {
    const smallest = { float: 2 ** -126, double: 2 ** -1022 }[first.type.kind as string] ?? 0;
    compute((registers, d, a, b) => {
      const found = classOf(registers.read(a, first.type) as LongDouble, smallest);
      registers.ints[d] = Number((found & registers.ints[b]) !== 0);
    });
  } else return false;
  return true;
}
