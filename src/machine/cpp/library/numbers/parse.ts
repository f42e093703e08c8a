/** Text as numbers, as glibc's `strtol` and `strtod` read them. The streams use this too. */
import type { LongDouble } from "../../vm/host.ts";
import { negated } from "../../vm/long-double.ts";
import { quietNan, rounded, type FloatType } from "./binary.ts";

export const END = -1;

/** Bytes that are read one at a time, with `END` after the last. */
export interface Source {
  peek(): number;
  take(): number;
}

export class TextSource implements Source {
  position = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  peek(): number {
    return this.position < this.text.length ? this.text.charCodeAt(this.position) : END;
  }

  take(): number {
    return this.position < this.text.length ? this.text.charCodeAt(this.position++) : END;
  }
}

export const isSpace = (byte: number): boolean => byte === 32 || (byte >= 9 && byte <= 13);

function digitValue(byte: number): number {
  if (byte >= 48 && byte <= 57) return byte - 48;
  const lower = byte | 32;
  return lower >= 97 && lower <= 122 ? lower - 87 : Infinity;
}

/** Looks no further than it must, since at the console a look may ask for a line. */
export function takeWhile(
  source: Source,
  wanted: (byte: number) => boolean,
  most = Infinity,
): string {
  let text = "";
  while (text.length < most) {
    const byte = source.peek();
    if (byte === END || !wanted(byte)) break;
    text += String.fromCharCode(source.take());
  }
  return text;
}

export const takeOneOf = (source: Source, bytes: string): string =>
  takeWhile(source, (byte) => bytes.includes(String.fromCharCode(byte)), 1);

const takeDigits = (source: Source, base: number): string =>
  takeWhile(source, (byte) => digitValue(byte) < base);

const PAST_EVERY_TYPE = 1n << 64n;

function valueOfDigits(digits: string, base: number): bigint {
  if (digits.length <= 10) return BigInt(parseInt(digits, base));
  let value = 0n;
  for (let i = 0; i < digits.length && value < PAST_EVERY_TYPE; i++) {
    value = value * BigInt(base) + BigInt(digitValue(digits.charCodeAt(i)));
  }
  return value;
}

/** Base 0 goes by the prefix. "0x" with no digit after it is a `barePrefix`. */
export function takeInteger(source: Source, base: number): bigint | "barePrefix" | undefined {
  const negative = takeOneOf(source, "+-") === "-";
  const zero = base === 0 || base === 16 ? takeOneOf(source, "0") : "";
  const prefixed = zero && takeOneOf(source, "xX");
  const radix = prefixed ? 16 : base || (zero ? 8 : 10);
  const digits = takeDigits(source, radix) || (prefixed ? "" : zero);
  if (!digits) return prefixed ? "barePrefix" : undefined;
  return negative ? -valueOfDigits(digits, radix) : valueOfDigits(digits, radix);
}

/** The nearest value that the type has. As in C, a negative number wraps into an unsigned type. */
export function clamped(
  value: bigint,
  bits: number,
  signed: boolean,
): { value: bigint; fits: boolean } {
  const limit = 1n << BigInt(signed ? bits - 1 : bits);
  if (value >= limit || (!signed && value <= -limit)) return { value: limit - 1n, fits: false };
  return value < -limit ? { value: -limit, fits: false } : { value, fits: true };
}

/** As much as could begin a number in the base, 10 or 16, after its sign. It may end too soon: "1e". */
export function takeFloatDigits(source: Source, base = 10, taken = ""): string {
  let text = taken + takeDigits(source, base);
  if (takeOneOf(source, ".")) text += `.${takeDigits(source, base)}`;
  if (text === "" || text === ".") return text;
  const letter = takeOneOf(source, base === 10 ? "eE" : "pP");
  return letter ? text + letter + takeOneOf(source, "+-") + takeDigits(source, 10) : text;
}

export interface ParsedFloat {
  value: LongDouble;
  /** How much of the text was the number. 0 if there was none. */
  length: number;
  /** It was too large and became infinite, or too small and became 0. */
  outOfRange: boolean;
}

const SIGN = /^[ \t-\r]*([+-]?)/;
const WORD = /^(?:inf(?:inity)?|nan(?:\(\w*\))?)/i;
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([+-]?\d+))?/i;
const DECIMAL = /^(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?/i;
/** More digits than can decide a rounding, and a power of ten that is past every type's range. */
const MOST_DIGITS = 12_000;
const MOST_POWER = 5000;

function decimalValue(type: FloatType, allDigits: string, power: number): LongDouble {
  const digits = allDigits.replace(/^0+/, "");
  if (!digits || power + digits.length < -MOST_POWER) return 0;
  if (power + digits.length > MOST_POWER) return Infinity;
  if (type === "double" && digits.length <= 20) return Number(`${digits}e${power}`);
  const kept = digits.slice(0, MOST_DIGITS) + (/[1-9]/.test(digits.slice(MOST_DIGITS)) ? "1" : "");
  const scale = BigInt(power + digits.length - kept.length);
  return scale < 0n
    ? rounded(type, BigInt(kept), 10n ** -scale, 0)
    : rounded(type, BigInt(kept) * 10n ** scale, 1n, 0);
}

function parseUnsigned(text: string, type: FloatType): ParsedFloat {
  const word = WORD.exec(text)?.[0];
  if (word)
    return {
      value: /^i/i.test(word) ? Infinity : quietNan(),
      length: word.length,
      outOfRange: false,
    };
  const hexadecimal = HEXADECIMAL.exec(text);
  const [matched = "", whole = "", fraction = "", exponent = "0"] =
    hexadecimal ?? DECIMAL.exec(text) ?? [];
  const digits = whole + fraction;
  const power = Math.max(-1e9, Math.min(1e9, Number(exponent)));
  const value = hexadecimal
    ? rounded(type, BigInt(`0x${digits}`), 1n, power - 4 * fraction.length)
    : decimalValue(type, digits, power - fraction.length);
  const outOfRange = value === Infinity || (value === 0 && /[^0]/.test(digits));
  return { value, length: matched.length, outOfRange };
}

/** Reads the number at the start of the text. */
export function parseFloatText(text: string, type: FloatType): ParsedFloat {
  const [before = "", sign] = SIGN.exec(text) ?? [];
  const parsed = parseUnsigned(text.slice(before.length), type);
  if (parsed.length === 0) return parsed;
  const value = sign === "-" ? negated(parsed.value) : parsed.value;
  return { ...parsed, value, length: before.length + parsed.length };
}
