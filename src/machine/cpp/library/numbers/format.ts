/** Numbers as text, as glibc's `printf` writes them. The streams use this too. */
import type { LongDouble } from "../../vm/host.ts";
import { bitLength, exactly, isFiniteValue, isNegative, magnitude, nearest } from "./binary.ts";
import type { Exact } from "./binary.ts";

export interface FloatStyle {
  conversion: "f" | "e" | "g" | "a";
  precision: number | undefined;
  /** `%#`, or `showpoint`. */
  point: boolean;
}

/** A number's text, parted where padding with zeros goes. */
export interface Numeral {
  prefix: string;
  digits: string;
}

/** The digits of `value` × 10 ** `places`, rounded to a whole number. */
function scaled({ mantissa, exponent }: Exact, places: number): string {
  if (places < 0) return String(nearest(mantissa, 10n ** BigInt(-places), exponent));
  // Past this place every digit is 0.
  const exact = Math.min(places, Math.max(0, -exponent));
  return (
    String(nearest(mantissa * 10n ** BigInt(exact), 1n, exponent)) + "0".repeat(places - exact)
  );
}

/** The first `count` digits, and the power of ten of the first. */
function significant(value: Exact, count: number): { digits: string; power: number } {
  if (value.mantissa === 0n) return { digits: "0".repeat(count), power: 0 };
  // The estimate is never too high.
  let power = Math.floor((bitLength(value.mantissa) - 1 + value.exponent) * Math.log10(2));
  for (; ; power++) {
    const digits = scaled(value, count - 1 - power);
    if (digits.length <= count) return { digits, power };
  }
}

function withPoint(digits: string, places: number, point: boolean): string {
  if (places === 0) return point ? `${digits}.` : digits;
  const padded = digits.padStart(places + 1, "0");
  return `${padded.slice(0, -places)}.${padded.slice(-places)}`;
}

const exponentText = (power: number, width: number): string =>
  (power < 0 ? "-" : "+") + String(Math.abs(power)).padStart(width, "0");

function withoutTrailingZeros(text: string): string {
  if (!text.includes(".")) return text;
  let end = text.length;
  while (text[end - 1] === "0") end--;
  return text.slice(0, text[end - 1] === "." ? end - 1 : end);
}

function general(value: Exact, count: number, point: boolean): string {
  const { digits, power } = significant(value, count);
  const plain = power >= -4 && power < count;
  // glibc shows no zeros when it is rounding that carries a number out of the plain form: "1.e+02".
  if (point && power === count && significant(value, count + 25).power < power) {
    return `1.e${exponentText(power, 2)}`;
  }
  const text = withPoint(digits, count - 1 - (plain ? power : 0), point);
  return (point ? text : withoutTrailingZeros(text)) + (plain ? "" : `e${exponentText(power, 2)}`);
}

function hexadecimal({ mantissa, exponent }: Exact, { precision, point }: FloatStyle): string {
  const power = mantissa ? Math.max(bitLength(mantissa) - 1 + exponent, -1022) : 0;
  const places = precision ?? 16;
  const digits = nearest(mantissa, 1n, exponent - power + places * 4).toString(16);
  let text = withPoint(digits, places, point);
  if (precision === undefined) text = withoutTrailingZeros(text);
  return `${point && !text.includes(".") ? `${text}.` : text}p${exponentText(power, 1)}`;
}

/** In lower case. `plus` stands before a number that is not negative. */
export function formatFloat(value: LongDouble, style: FloatStyle, plus = ""): Numeral {
  const prefix = isNegative(value) ? "-" : plus;
  if (!isFiniteValue(value)) return { prefix, digits: Number.isNaN(value) ? "nan" : "inf" };
  const { mantissa, exponent } = exactly(value);
  const size = { mantissa: magnitude(mantissa), exponent };
  const { conversion, precision = 6, point } = style;
  switch (conversion) {
    case "f":
      return { prefix, digits: withPoint(scaled(size, precision), precision, point) };
    case "e": {
      const { digits, power } = significant(size, precision + 1);
      return { prefix, digits: `${withPoint(digits, precision, point)}e${exponentText(power, 2)}` };
    }
    case "g":
      return { prefix, digits: general(size, precision || 1, point) };
    case "a":
      return { prefix: `${prefix}0x`, digits: hexadecimal(size, style) };
  }
}

export const inUpperCase = ({ prefix, digits }: Numeral): Numeral => ({
  prefix: prefix.toUpperCase(),
  digits: digits.toUpperCase(),
});

export type Alignment = "left" | "right" | "internal";

export function padded(text: Numeral, width: number, fill: string, side: Alignment): string {
  const { prefix, digits } = text;
  if (side === "internal") return prefix + digits.padStart(width - prefix.length, fill);
  return side === "left"
    ? (prefix + digits).padEnd(width, fill)
    : (prefix + digits).padStart(width, fill);
}
