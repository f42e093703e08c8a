import type { Reason } from "../vm/trap.ts";
import type { Scene } from "./scene.ts";
import { withGcc, type Explanation } from "./words.ts";

const TYPES: Record<number, string | undefined> = {
  8: "char",
  16: "short",
  32: "int",
  64: "long long",
};

function typeOf(bits: number, isSigned = true): string {
  const name = `${isSigned ? "" : "unsigned "}${TYPES[bits] ?? "integer"}`;
  return `${/^[aeiou]/.test(name) ? "an" : "a"} \`${name}\``;
}

function overflow({ operator, left, right, bits }: Reason & { is: "overflow" | "shift" }): string {
  // `i--` is compiled as `i + -1`.
  const [sign, operand] = operator === "+" && right < 0n ? ["-", -right] : [operator, right];
  const exact = { "+": left + operand, "-": left - operand, "*": left * operand }[sign] ?? -left;
  const largest = 2n ** BigInt(bits - 1) - 1n;
  const bound = exact > 0n ? `at most ${largest}` : `no less than ${-largest - 1n}`;
  const advice = bits < 64 ? " To have more room, make one of the two a `long long`." : "";
  const wrapped = /[/%]/.test(sign)
    ? "crash"
    : `give ${BigInt.asIntN(bits, exact)}, with no warning`;
  return `${left} ${sign} ${operand} overflows: the result would be ${exact}, but ${typeOf(bits)} holds ${bound}.${advice} ${withGcc(wrapped)}`;
}

function sentenceOf(scene: Scene, reason: Reason): string {
  if (reason.is === "overflow") return overflow(reason);
  if (reason.is === "undefined-constant")
    return `A value on this line is undefined: a constant does not fit the type that it is converted to, is divided by zero, or is shifted too far. ${withGcc("give a wrong number, or crash")}`;
  if (reason.is === "shift") {
    const { left, operator, right, bits } = reason;
    return `${left} ${operator} ${right} is undefined: ${typeOf(bits)} has ${bits} bits, so it can be shifted by 0 to ${bits - 1}. ${withGcc("give a wrong number")}`;
  }
  if (reason.is === "conversion") {
    const value = Number.isFinite(reason.value)
      ? reason.value
      : Number.isNaN(reason.value)
        ? "NaN (not a number)"
        : "Infinity";
    return `${value} does not fit in ${typeOf(reason.bits, reason.isSigned)}, so it cannot be converted to one. ${withGcc("give a wrong number")}`;
  }
  const operand = scene.isDirect ? scene.instruction?.operands[1] : undefined;
  const value = operand && scene.expressions?.value(operand);
  const divisor = value?.kind === "constant" ? undefined : scene.quote(value, false);
  const act =
    reason.is === "division" && reason.operator === "%"
      ? "takes a remainder after dividing"
      : "divides";
  return `This line ${act} by zero${divisor ? `: ${divisor} is 0` : ""}. ${withGcc('end the program with "Floating point exception", even for whole numbers')}`;
}

export function explainArithmetic(scene: Scene, reason: Reason): Explanation {
  return { kind: "arithmetic", message: sentenceOf(scene, reason) };
}
