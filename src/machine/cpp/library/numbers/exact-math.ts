/** Functions of <cmath> worked out on exact fractions, and rounded once. */
import type { LongDouble } from "../../vm/host.ts";
import {
  bitLength,
  exactly,
  isFiniteValue,
  magnitude,
  nearest,
  rounded,
  roundedTo,
  toDouble,
} from "./binary.ts";
import type { Exact, FloatType } from "./binary.ts";

/** A power is worked out exactly if it has at most this many bits. */
const MOST_BITS = 4096;

/** Nothing for a zero, an infinity or NaN, where plain arithmetic has the answer. */
export function ordinary(value: LongDouble): Exact | undefined {
  return isFiniteValue(value) && value !== 0 ? exactly(value) : undefined;
}

export function power(type: FloatType, base: LongDouble, exponent: LongDouble): LongDouble {
  const [x, n] = [toDouble(base), toDouble(exponent)];
  if (n === 2 && type !== "fp128") return roundedTo(type, x * x);
  const exact = ordinary(base);
  if (exact && Number.isInteger(n)) {
    const zeros = bitLength(exact.mantissa & -exact.mantissa) - 1;
    const odd = exact.mantissa >> BigInt(zeros);
    if (bitLength(magnitude(odd)) * Math.abs(n) <= MOST_BITS) {
      const whole = odd ** BigInt(Math.abs(n));
      const shift = (exact.exponent + zeros) * n;
      return n < 0
        ? rounded(type, whole < 0n ? -1n : 1n, magnitude(whole), shift)
        : rounded(type, whole, 1n, shift);
    }
  }
  // Here C differs from JavaScript.
  if (x === 1 || (x === -1 && Math.abs(n) === Infinity)) return 1;
  return roundedTo(type, n === 0.5 && x > 0 ? Math.sqrt(x) : x ** n);
}

export function scaled(type: FloatType, value: LongDouble, by: number): LongDouble {
  const exact = ordinary(value);
  return exact ? rounded(type, exact.mantissa, 1n, exact.exponent + by) : value;
}

/** The power of two just above the value, as `frexp` gives it. */
export function binaryPower(value: LongDouble): number {
  const exact = ordinary(value);
  return exact ? bitLength(magnitude(exact.mantissa)) + exact.exponent : 0;
}

/** Both values as whole multiples of one power of two. */
function aligned(a: Exact, b: Exact): [bigint, bigint, number] {
  const exponent = Math.min(a.exponent, b.exponent);
  return [
    a.mantissa << BigInt(a.exponent - exponent),
    b.mantissa << BigInt(b.exponent - exponent),
    exponent,
  ];
}

export function sum(type: FloatType, a: Exact, b: Exact): LongDouble {
  const [x, y, exponent] = aligned(a, b);
  return rounded(type, x + y, 1n, exponent);
}

/** `fmod` if the quotient is truncated, and `remainder` if it is the nearest. */
export function rest(
  type: FloatType,
  a: LongDouble,
  b: LongDouble,
  quotient: "truncated" | "nearest",
): LongDouble {
  const [top, bottom] = [ordinary(a), ordinary(b)];
  if (!top || !bottom) return toDouble(a) % toDouble(b);
  const [x, y, exponent] = aligned(top, bottom);
  const times = quotient === "nearest" ? nearest(magnitude(x), magnitude(y), 0) : magnitude(x / y);
  const left = x - (x < 0n ? -times : times) * magnitude(y);
  return left === 0n ? (x < 0n ? -0 : 0) : rounded(type, left, 1n, exponent);
}

export function squareRoot({ mantissa, exponent }: Exact): LongDouble {
  const shift = 140 + (exponent & 1);
  const square = mantissa << BigInt(shift);
  let root = 1n << BigInt((bitLength(square) + 1) >> 1);
  for (let next; (next = (root + square / root) >> 1n) < root;) root = next;
  // An odd last bit says that the root is not exact, so that it cannot be taken for a tie.
  return rounded(
    "fp128",
    root * 2n + BigInt(root * root !== square),
    1n,
    (exponent - shift) / 2 - 1,
  );
}

/** Applies a rounding of doubles, such as `Math.floor`, to a value that may have more digits. */
export function toWhole(value: LongDouble, round: (x: number) => number): LongDouble {
  if (typeof value === "number") return round(value);
  const { mantissa, exponent } = value;
  if (exponent >= 0) return value;
  // An even part is set aside, which leaves a small number that rounds the same way.
  const two = 2n << BigInt(-exponent);
  const [small, unit] = [mantissa % two, two / 8n || 1n];
  const quarters = (small / unit) * 2n + (small % unit === 0n ? 0n : small < 0n ? -1n : 1n);
  const whole = round(Number(quarters) / Number(two / unit));
  return mantissa / two === 0n
    ? whole
    : rounded("fp128", (mantissa / two) * 2n + BigInt(whole), 1n, 0);
}
