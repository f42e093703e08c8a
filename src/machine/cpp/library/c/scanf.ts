/** `scanf`, as in glibc. */
import type { ByteString, Pointer } from "../../vm/host.ts";
import type { Context } from "../context.ts";
import { textOf } from "../io/bytes.ts";
import {
  clamped,
  END,
  isSpace,
  parseFloatText,
  takeFloatDigits,
  takeInteger,
  takeOneOf,
  takeWhile,
  type Source,
} from "../numbers/parse.ts";
import { FormatArguments, integerBits, type Values } from "./format-arguments.ts";

const DIRECTIVE = /%(\*?)(\d*)(hh|ll|[hlLjztq]|)(\[\^?\]?[^\]]*\]|.?)|./gs;
const BASES: Record<string, number> = { d: 10, u: 10, i: 0, o: 8, x: 16, X: 16 };

/** Counts what is taken, and ends at a conversion's width. */
class Field implements Source {
  taken = 0;
  until = Infinity;
  private readonly source: Source;

  constructor(source: Source) {
    this.source = source;
  }

  peek(): number {
    return this.taken < this.until ? this.source.peek() : END;
  }

  take(): number {
    if (this.peek() === END) return END;
    this.taken++;
    return this.source.take();
  }
}

/** For a set such as "[^,\n]" or "[a-z]". */
function memberOf(set: string): (byte: number) => boolean {
  const negated = set[1] === "^";
  const ranges = [...set.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
  return (byte) =>
    ranges.some(
      ([, from = "", to = from]) => byte >= from.charCodeAt(0) && byte <= to.charCodeAt(0),
    ) !== negated;
}

function takeFloat(field: Source): string {
  const sign = takeOneOf(field, "+-");
  const zero = takeOneOf(field, "0");
  if (zero && takeOneOf(field, "xX")) return `${sign}0x${takeFloatDigits(field, 16)}`;
  const digits = takeFloatDigits(field, 10, zero);
  if (digits) return sign + digits;
  const word = (field.peek() | 32) === "n".charCodeAt(0) ? "nan" : "infinity";
  let matched = 0;
  return sign + takeWhile(field, (byte) => (byte | 32) === word.charCodeAt(matched++), word.length);
}

/** Reads one value, and returns how to store it, or nothing if the input does not match. */
function convert(context: Context, field: Field, length: string, letter: string) {
  const base = BASES[letter];
  if (base !== undefined) {
    const read = takeInteger(field, base);
    if (read === undefined) return undefined;
    const { value } = clamped(read === "barePrefix" ? 0n : read, 64, "di".includes(letter));
    return (into: Pointer) => context.storeInteger(into, integerBits(length), value);
  }
  if (/^[feag]/i.test(letter)) {
    const type = length === "" ? "float" : length === "l" ? "double" : "fp128";
    const parsed = parseFloatText(takeFloat(field), type);
    return parsed.length
      ? (into: Pointer) => context.memory.store(into, type, parsed.value)
      : undefined;
  }
  const wanted =
    letter === "c"
      ? () => true
      : letter === "s"
        ? (byte: number) => !isSpace(byte)
        : memberOf(letter);
  const text = takeWhile(field, wanted);
  return text
    ? (into: Pointer) =>
        context.memory.writeString(into, text, text.length + (letter === "c" ? 0 : 1))
    : undefined;
}

/** How many values were stored, or `END` if the input ended before the first. */
export function scan(context: Context, source: Source, format: ByteString, values: Values): number {
  const args = new FormatArguments(context.host, values);
  const field = new Field(source);
  let stored = 0;
  let ended = false;
  for (const [text, ignored, width, length = "", letter] of format.matchAll(DIRECTIVE)) {
    field.until = Infinity;
    if (letter !== undefined && !/^([diuoxXfeagFEAGcsn%]$|\[.)/s.test(letter)) {
      context.host.fail("exception", `\`${textOf(text)}\` is not a format that \`scanf\` knows.`);
    }
    const into =
      letter && letter !== "%" && !ignored ? (args.next(text, "ptr") as Pointer) : undefined;
    if (letter === undefined ? isSpace(text.charCodeAt(0)) : !/^[c[n]/.test(letter)) {
      takeWhile(field, isSpace);
      if (letter === undefined) continue;
    }
    if (letter === "n") {
      if (into) context.storeInteger(into, integerBits(length), BigInt(field.taken));
      continue;
    }
    if ((ended = field.peek() === END)) break;
    if (letter === undefined || letter === "%") {
      if (takeOneOf(field, letter ?? text)) continue;
      break;
    }
    field.until = field.taken + (Number(width) || (letter === "c" ? 1 : Infinity));
    const store = convert(context, field, length, letter);
    if (!store) break;
    if (into) {
      store(into);
      stored++;
    }
  }
  context.host.charge(field.taken);
  return ended && stored === 0 ? END : stored;
}
