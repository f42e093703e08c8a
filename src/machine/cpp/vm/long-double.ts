/** `long double` as x86 has it, with a mantissa of 64 bits, rounded to nearest. */
import type { LongDouble } from "./host.ts";

const BIAS = 16383 + 63;
const INFINITE = 0x7fff;
const TOP_BIT = 1n << 63n;
const bits = new DataView(new ArrayBuffer(8));

const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);
const widthOf = (value: bigint): number => magnitude(value).toString(2).length;

/** Drops `count` low bits. A tie goes to the even neighbour. */
function shiftRounding(value: bigint, count: number): bigint {
  if (count <= 0) return value << BigInt(-count);
  const [kept, half] = [value >> BigInt(count), 1n << BigInt(count - 1)];
  const dropped = value - (kept << BigInt(count));
  return dropped > half || (dropped === half && kept & 1n) ? kept + 1n : kept;
}

export function rounded(mantissa: bigint, exponent: number, precision = 64): LongDouble {
  if (mantissa === 0n) return 0;
  const count = Math.max(widthOf(mantissa) - precision, 1 - BIAS - exponent);
  const kept = shiftRounding(mantissa, count);
  if (kept === 0n) return mantissa < 0n ? -0 : 0;
  if (widthOf(kept) > precision) return rounded(kept, exponent + count, precision);
  if (exponent + count + BIAS >= INFINITE) return mantissa < 0n ? -Infinity : Infinity;
  return { mantissa: kept, exponent: exponent + count };
}

export function fromNumber(value: number): LongDouble {
  if (value === 0 || !Number.isFinite(value)) return value;
  bits.setFloat64(0, value);
  const biased = (bits.getUint16(0) >> 4) & 0x7ff;
  const mantissa = BigInt.asUintN(52, bits.getBigUint64(0)) | (biased ? 1n << 52n : 0n);
  return rounded(value < 0 ? -mantissa : mantissa, Math.max(biased, 1) - 1075);
}

export function toNumber(value: LongDouble): number {
  if (typeof value === "number") return value;
  // In two halves, since 2 ** exponent alone may be out of range.
  const half = Math.trunc(value.exponent / 2);
  return Number(value.mantissa) * 2 ** half * 2 ** (value.exponent - half);
}

/** Towards zero. Nothing for an infinity or NaN. */
export function toInteger(value: LongDouble): bigint | undefined {
  if (typeof value === "number") return value === 0 ? 0n : undefined;
  const whole = magnitude(value.mantissa) << BigInt(value.exponent);
  return value.mantissa < 0n ? -whole : whole;
}

export function negated(value: LongDouble): LongDouble {
  return typeof value === "number" ? -value : { ...value, mantissa: -value.mantissa };
}

/** Enough of a value for arithmetic with a zero, an infinity or NaN. */
export const signOf = (value: LongDouble): number =>
  typeof value === "number" ? value : value.mantissa < 0n ? -1 : 1;

export function sum(a: LongDouble, b: LongDouble): LongDouble {
  if (typeof a === "number") return a === 0 && typeof b !== "number" ? b : a + signOf(b);
  if (typeof b === "number") return b === 0 ? a : b;
  const exponent = Math.min(a.exponent, b.exponent);
  const [left, right] = [a, b].map((each) => each.mantissa << BigInt(each.exponent - exponent));
  return rounded(left + right, exponent);
}

export function product(a: LongDouble, b: LongDouble): LongDouble {
  if (typeof a === "number" || typeof b === "number") return signOf(a) * signOf(b);
  return rounded(a.mantissa * b.mantissa, a.exponent + b.exponent);
}

export function quotient(a: LongDouble, b: LongDouble): LongDouble {
  if (typeof a === "number" || typeof b === "number") return signOf(a) / signOf(b);
  const [dividend, divisor] = [magnitude(a.mantissa) << 130n, magnitude(b.mantissa)];
  // The last bit remembers a remainder, so that no false tie is rounded.
  const digits = ((dividend / divisor) << 1n) | (dividend % divisor ? 1n : 0n);
  return rounded(signOf(a) === signOf(b) ? digits : -digits, a.exponent - b.exponent - 131);
}

export function remainder(a: LongDouble, b: LongDouble): LongDouble {
  if (typeof a === "number" || typeof b === "number")
    return Number.isNaN(signOf(a) % signOf(b)) ? NaN : a;
  const exponent = Math.min(a.exponent, b.exponent);
  const [left, right] = [a, b].map((each) => each.mantissa << BigInt(each.exponent - exponent));
  return rounded(left % right, exponent) || signOf(a) * 0;
}

/** The mantissa's 64 bits, then the sign and the biased exponent. */
export function encode(given: LongDouble): [bigint, number] {
  const value =
    typeof given === "number" ? fromNumber(given) : rounded(given.mantissa, given.exponent);
  const sign = signOf(value) < 0 || Object.is(value, -0) ? 0x8000 : 0;
  if (typeof value !== "number") {
    const mantissa = magnitude(value.mantissa);
    return [mantissa, sign | (mantissa & TOP_BIT ? value.exponent + BIAS : 0)];
  }
  if (value === 0) return [0n, sign];
  return [Number.isNaN(value) ? 3n << 62n : TOP_BIT, sign | INFINITE];
}

export function decode(mantissa: bigint, head: number): LongDouble {
  const [sign, biased] = [head & 0x8000 ? -1 : 1, head & INFINITE];
  if (biased === INFINITE) return mantissa === TOP_BIT ? sign * Infinity : NaN;
  if (mantissa === 0n) return sign * 0;
  return { mantissa: BigInt(sign) * mantissa, exponent: Math.max(biased, 1) - BIAS };
}

/** A constant, which IR writes as the low and then the high half of an IEEE quadruple. */
export function fromQuadruple(hex: string): LongDouble {
  const all = BigInt(`0x${hex.slice(16)}${hex.slice(0, 16)}`);
  const [head, fraction] = [Number(all >> 112n), BigInt.asUintN(112, all)];
  const biased = head & INFINITE;
  const mantissa = biased ? fraction | (1n << 112n) : fraction;
  const special = fraction ? NaN : Infinity;
  const value =
    biased === INFINITE ? special : rounded(mantissa, Math.max(biased, 1) - 16383 - 112);
  return head & 0x8000 ? negated(value) : value;
}
