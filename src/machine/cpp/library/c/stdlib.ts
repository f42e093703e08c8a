/** <cstdlib>, <cerrno> and <clocale>. The interpreter has allocation and `exit`. */
import { isNull, NULL_POINTER, offsetBy, type Pointer } from "../../vm/host.ts";
import { Errno, type Context, type Functions } from "../context.ts";
import { textOf } from "../io/bytes.ts";
import { magnitude, type FloatType } from "../numbers/binary.ts";
import {
  clamped,
  isSpace,
  parseFloatText,
  takeInteger,
  takeWhile,
  TextSource,
} from "../numbers/parse.ts";
import { seededRand } from "./rand.ts";

function systemAdvice(command: string): string {
  if (/^\s*(pause|read)\b/i.test(command)) {
    return "It keeps a window open on Windows, and the console here stays open anyway. Remove the line, or wait for Enter with `cin.get()`.";
  }
  if (/^\s*(cls|clear)\b/i.test(command)) {
    return "It clears the screen, which this console does not do. Remove the line, or print a few blank lines.";
  }
  return "A program here has no operating system to give commands to. Remove the line.";
}

export function stdlibFunctions(context: Context): Functions {
  const { host, memory } = context;
  let generator: (() => number) | undefined;
  const rand = () => (generator ??= seededRand(1))();
  const srand = (seed: number) => void (generator = seededRand(seed));

  function finish(text: Pointer, end: Pointer, length: number, inRange: boolean): void {
    if (!isNull(end)) memory.store(end, "ptr", offsetBy(text, length));
    if (!inRange) context.setErrno(Errno.range);
  }

  const toInteger =
    (signed: boolean) =>
    (text: Pointer, end = NULL_POINTER, base = 10): bigint => {
      const source = new TextSource(memory.readString(text));
      takeWhile(source, isSpace);
      const read = base < 0 || base === 1 || base > 36 ? undefined : takeInteger(source, base);
      const { value, fits } = clamped(typeof read === "bigint" ? read : 0n, 64, signed);
      finish(
        text,
        end,
        read === undefined ? 0 : source.position - Number(read === "barePrefix"),
        fits,
      );
      return BigInt.asIntN(64, value);
    };
  const [strtol, strtoul] = [toInteger(true), toInteger(false)];

  const toFloat =
    (type: FloatType) =>
    (text: Pointer, end = NULL_POINTER) => {
      const { value, length, outOfRange } = parseFloatText(memory.readString(text), type);
      finish(text, end, length, !outOfRange);
      return value;
    };

  const absolute = (bits: number) => (given: number | bigint) => {
    const value = magnitude(BigInt(given));
    if (!clamped(value, bits, true).fits) {
      host.fail(
        "arithmetic",
        `\`abs(${given})\` overflows: its type cannot hold ${value}. With g++ it would probably stay negative.`,
      );
    }
    return bits === 64 ? value : Number(value);
  };

  const divide =
    (bits: number) => (result: Pointer, top: number | bigint, bottom: number | bigint) => {
      if (!bottom)
        host.fail(
          "arithmetic",
          `\`div\` divides ${top} by zero. With g++ the program would crash.`,
        );
      context.storeInteger(result, bits, BigInt(top) / BigInt(bottom));
      context.storeInteger(offsetBy(result, bits / 8), bits, BigInt(top) % BigInt(bottom));
    };

  return {
    rand,
    srand,
    random: rand,
    srandom: srand,
    atoi: (text: Pointer) => Number(BigInt.asIntN(32, strtol(text))),
    atol: strtol,
    atoll: strtol,
    strtol,
    strtoll: strtol,
    strtoul,
    strtoull: strtoul,
    atof: toFloat("double"),
    strtof: toFloat("float"),
    strtod: toFloat("double"),
    strtold: toFloat("fp128"),
    abs: absolute(32),
    labs: absolute(64),
    llabs: absolute(64),
    div: divide(32),
    ldiv: divide(64),
    lldiv: divide(64),
    getenv: () => NULL_POINTER,
    __errno_location: () => context.errno(),
    setlocale: (_category: number, name: Pointer) =>
      isNull(name) || ["", "C", "POSIX"].includes(memory.readString(name))
        ? context.constant("C")
        : NULL_POINTER,
    abort: () => host.fail("exception", "The program called `abort`, which ends it at once."),
    system(given: Pointer) {
      if (isNull(given)) return 0;
      const command = textOf(memory.readString(given)).slice(0, 80);
      return host.fail(
        "unsupported",
        `\`system(${JSON.stringify(command)})\` cannot be run here. ${systemAdvice(command)}`,
      );
    },
  };
}
