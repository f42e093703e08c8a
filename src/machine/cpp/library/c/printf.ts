/** The text that `printf` makes of a format and its arguments, as in glibc. */
import { isNull, type ByteString, type LongDouble, type Pointer } from "../../vm/host.ts";
import type { Context } from "../context.ts";
import { textOf } from "../io/bytes.ts";
import { magnitude } from "../numbers/binary.ts";
import {
  formatFloat,
  inUpperCase,
  padded,
  type FloatStyle,
  type Numeral,
} from "../numbers/format.ts";
import { FormatArguments, integerBits, type Values } from "./format-arguments.ts";

const CONVERSION = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?(hh|ll|[hlLjztq]|)(.?)/gs;
const BASES: Record<string, number> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };

interface Conversion {
  /** As written, such as "%5d". */
  text: string;
  flags: string;
  precision: number | undefined;
  length: string;
  letter: string;
}

const plusOf = (flags: string): string =>
  flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";

function integer(
  { text, flags, precision, length, letter }: Conversion,
  args: FormatArguments,
): Numeral {
  const signed = "di".includes(letter);
  const value = args.integer(text, integerBits(length), signed);
  const base = BASES[letter];
  let digits = (precision === 0 && !value ? "" : magnitude(value).toString(base)).padStart(
    precision ?? 0,
    "0",
  );
  if (signed) return { prefix: value < 0n ? "-" : plusOf(flags), digits };
  if (flags.includes("#") && base === 8 && !digits.startsWith("0")) digits = `0${digits}`;
  return { prefix: flags.includes("#") && base === 16 && value ? "0x" : "", digits };
}

function float(
  { text, flags, precision, length, letter }: Conversion,
  args: FormatArguments,
): Numeral {
  const value = args.next(text, length === "L" ? "fp128" : "double") as LongDouble;
  const conversion = letter.toLowerCase() as FloatStyle["conversion"];
  return formatFloat(value, { conversion, precision, point: flags.includes("#") }, plusOf(flags));
}

function other(
  { host, memory }: Context,
  { text, precision, length, letter }: Conversion,
  args: FormatArguments,
) {
  if (letter === "c" && !length) return String.fromCharCode(Number(args.integer(text, 8, false)));
  if (letter === "p") {
    const address = host.addressOf(args.next(text, "ptr") as Pointer);
    return address ? `0x${address.toString(16)}` : "(nil)";
  }
  if (letter === "s" && !length) {
    const pointer = args.next(text, "ptr") as Pointer;
    if (isNull(pointer))
      host.fail("null", `\`${text}\` is given a null pointer, where it needs text.`);
    return precision === 0 ? "" : memory.readString(pointer, precision);
  }
  if (/[csnm$]/.test(letter))
    host.fail("unsupported", `The format \`${text}\` cannot be run here.`);
  return host.fail(
    "exception",
    `\`${textOf(text).trim()}\` is not a format that \`printf\` knows. To print a percent sign, write \`%%\`.`,
  );
}

export function formatted(context: Context, format: ByteString, values: Values): ByteString {
  const args = new FormatArguments(context.host, values);
  return format.replace(
    CONVERSION,
    (
      text,
      given: string,
      wide: string,
      precise: string | undefined,
      length: string,
      letter: string,
    ) => {
      if (letter === "%") return "%";
      const amount = (digits: string) =>
        Number(digits === "*" ? args.integer("*", 32, true) : digits);
      const width = amount(wide);
      const asked = precise === undefined ? -1 : amount(precise);
      context.chargePadding(Math.max(Math.abs(width), letter === "s" ? 0 : asked));
      const flags = width < 0 ? `${given}-` : given;
      const conversion = { text, flags, precision: asked < 0 ? undefined : asked, length, letter };

      let numeral: Numeral;
      let zeros = false;
      if (letter in BASES) {
        numeral = integer(conversion, args);
        zeros = flags.includes("0") && asked < 0;
      } else if (/[feag]/i.test(letter)) {
        numeral = float(conversion, args);
        zeros = flags.includes("0") && /^\d/.test(numeral.digits);
      } else numeral = { prefix: "", digits: other(context, conversion, args) };
      if (/[A-Z]/.test(letter)) numeral = inUpperCase(numeral);
      if (flags.includes("-")) return padded(numeral, Math.abs(width), " ", "left");
      return zeros ? padded(numeral, width, "0", "internal") : padded(numeral, width, " ", "right");
    },
  );
}
