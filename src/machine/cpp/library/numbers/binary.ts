/** Floating-point numbers as exact fractions, and rounding back to each format. */
import type { LongDouble } from "../../vm/host.ts";
import { negated } from "../../vm/long-double.ts";

/** `mantissa` × 2 ** `exponent`. */
export type Exact = Exclude<LongDouble, number>;
export const FLOAT_TYPES = ["float", "double", "fp128"] as const;
export type FloatType = (typeof FLOAT_TYPES)[number];

/** `least` is the exponent of the smallest subnormal. `long double` has x86's 64 bits. */
const FORMATS = {
  float: { bits: 24, least: -149, most: 128 },
  double: { bits: 53, least: -1074, most: 1024 },
  fp128: { bits: 64, least: -16445, most: 16384 },
};

const view = new DataView(new ArrayBuffer(8));

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export function bitLength(value: bigint): number {
  const digits = value.toString(16);
  return digits.length * 4 - (Math.clz32(parseInt(digits.charAt(0), 16)) - 28);
}

function signBit(value: number): boolean {
  view.setFloat64(0, value);
  return view.getInt8(0) < 0;
}

function nanWith(topBits: number): number {
  view.setUint32(0, topBits);
  view.setUint32(4, 0);
  return view.getFloat64(0);
}

/** What x86 gives for an invalid operation. It prints as "-nan". */
export const invalidResult = (): number => nanWith(0xfff80000);
export const quietNan = (): number => nanWith(0x7ff80000);

/** Some engines drop a NaN's sign. There it counts as negative, as nearly every computed one is. */
const NAN_KEEPS_SIGN = signBit(invalidResult()) && !signBit(quietNan());

export function isNegative(value: LongDouble): boolean {
  if (typeof value !== "number") return value.mantissa < 0n;
  return signBit(value) || (Number.isNaN(value) && !NAN_KEEPS_SIGN);
}

export const isFiniteValue = (value: LongDouble): boolean =>
  typeof value !== "number" || Number.isFinite(value);

/** For a finite value. */
export function exactly(value: LongDouble): Exact {
  if (typeof value !== "number") return value;
  if (Number.isSafeInteger(value)) return { mantissa: BigInt(value), exponent: 0 };
  view.setFloat64(0, Math.abs(value));
  const bits = view.getBigUint64(0);
  const biased = Number(bits >> 52n);
  const mantissa = BigInt.asUintN(52, bits) | (biased ? 1n << 52n : 0n);
  return { mantissa: value < 0 ? -mantissa : mantissa, exponent: (biased || 1) - 1075 };
}

/** The whole number nearest to `top` / `bottom` × 2 ** `shift`, with ties to even. */
export function nearest(top: bigint, bottom: bigint, shift: number): bigint {
  if (shift > 0) top <<= BigInt(shift);
  else bottom <<= BigInt(-shift);
  const quotient = top / bottom;
  const twiceRest = (top - quotient * bottom) * 2n;
  return twiceRest > bottom || (twiceRest === bottom && quotient & 1n) ? quotient + 1n : quotient;
}

/** `top` / `bottom` × 2 ** `shift`, correctly rounded. `bottom` is positive. */
export function rounded(type: FloatType, top: bigint, bottom: bigint, shift: number): LongDouble {
  if (top < 0n) return negated(rounded(type, -top, bottom, shift));
  if (top === 0n) return 0;
  const { bits, least, most } = FORMATS[type];
  let length = bitLength(top) - bitLength(bottom);
  if (length > 0 ? top >= bottom << BigInt(length) : top << BigInt(-length) >= bottom) length++;
  if (length + shift < least) return 0;
  const exponent = Math.max(length + shift - bits, least);
  const mantissa = nearest(top, bottom, shift - exponent);
  if (mantissa === 0n) return 0;
  if (bitLength(mantissa) + exponent > most) return Infinity;
  if (type === "fp128") return { mantissa, exponent };
  view.setBigUint64(
    0,
    exponent < -1022 ? 1n << BigInt(exponent + 1074) : BigInt(exponent + 1023) << 52n,
  );
  return Number(mantissa) * view.getFloat64(0);
}

export function roundedTo(type: FloatType, value: LongDouble): LongDouble {
  if (typeof value !== "number") return rounded(type, value.mantissa, 1n, value.exponent);
  if (type === "float") return Math.fround(value);
  if (type === "double" || value === 0 || !Number.isFinite(value)) return value;
  return exactly(value);
}

export const toDouble = (value: LongDouble): number => roundedTo("double", value) as number;

export function largest(type: FloatType): LongDouble {
  const { bits, most } = FORMATS[type];
  return rounded(type, (1n << BigInt(bits)) - 1n, 1n, most - bits);
}

/** The next value of the type above or below. */
export function neighbour(type: FloatType, value: LongDouble, direction: 1 | -1): LongDouble {
  if (!isFiniteValue(value)) return direction < 0 ? largest(type) : negated(largest(type));
  const { bits, least } = FORMATS[type];
  const { mantissa, exponent } = exactly(value);
  // In quarters of the smallest subnormal, so that a nudge finds the spacing on the side wanted.
  const whole = mantissa << BigInt(exponent - least + 2);
  const spacing = Math.max(2, bitLength(magnitude(whole + BigInt(direction))) - bits);
  return rounded(type, whole + (BigInt(direction) << BigInt(spacing)), 1n, least - 2);
}
