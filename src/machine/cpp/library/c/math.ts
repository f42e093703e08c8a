/** <cmath>. Each function has a `float` form ending in f, and a `long double` form ending in l. */
import type { LongDouble, Pointer } from "../../vm/host.ts";
import { negated } from "../../vm/long-double.ts";
import type { Context, Functions } from "../context.ts";
import {
  exactly,
  FLOAT_TYPES,
  invalidResult,
  isNegative,
  neighbour,
  quietNan,
  roundedTo,
  toDouble,
  type FloatType,
} from "../numbers/binary.ts";
import {
  binaryPower,
  ordinary,
  power,
  rest,
  scaled,
  squareRoot,
  sum,
  toWhole,
} from "../numbers/exact-math.ts";
import { erf, erfc, lgamma, tgamma } from "../numbers/special.ts";

const SUFFIXES = { float: "f", double: "", fp128: "l" };

function toEven(x: number): number {
  const up = Math.round(x);
  return up - x === 0.5 && up % 2 !== 0 ? up - 1 : up;
}

const awayFromZero = (x: number): number => (x < 0 ? -Math.round(-x) : Math.round(x));
const ROUNDINGS = {
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
  round: awayFromZero,
  rint: toEven,
  nearbyint: toEven,
};

/** These are worked out as doubles, whatever their type. */
const APPROXIMATE: Record<string, (x: number, y: number) => number> = {
  ...Object.fromEntries(
    (
      [
        "sin",
        "cos",
        "tan",
        "asin",
        "acos",
        "atan",
        "atan2",
        "sinh",
        "cosh",
        "tanh",
        "asinh",
        "acosh",
        "atanh",
      ] as const
    ).map((name) => [name, Math[name]]),
  ),
  exp: (x) => (x === 1 ? Math.E : Math.exp(x)),
  exp2: (x) => toDouble(power("double", 2, x)),
  expm1: Math.expm1,
  log: Math.log,
  log2: Math.log2,
  log10: Math.log10,
  log1p: Math.log1p,
  logb: (x) => (ordinary(x) ? binaryPower(x) - 1 : Math.log(Math.abs(x))),
  cbrt: Math.cbrt,
  hypot(x, y) {
    const plain = Math.sqrt(x * x + y * y);
    return plain > 1e-150 && plain < 1e150 ? plain : Math.hypot(x, y);
  },
  fdim: (x, y) => (x <= y ? 0 : x - y),
  erf,
  erfc,
  tgamma,
  lgamma,
};

/** glibc's NaN for a bad argument is positive from these, and negative from the others. */
const POSITIVE_NAN = new Set(["asin", "acos", "log10", "tgamma"]);

function signedNan(name: string, result: LongDouble, x: LongDouble): LongDouble {
  if (!Number.isNaN(result)) return result;
  return Number.isNaN(x) ? x : POSITIVE_NAN.has(name) ? quietNan() : invalidResult();
}

function isLess(a: LongDouble, b: LongDouble): boolean {
  const [x, y] =
    typeof a === "number" && typeof b === "number" ? [] : [ordinary(a), ordinary(negated(b))];
  return x && y ? isNegative(sum("fp128", x, y)) : toDouble(a) < toDouble(b);
}

const fabs = (x: LongDouble): LongDouble =>
  Number.isNaN(x) ? quietNan() : isNegative(x) ? negated(x) : x;

/** x86 gives the least `long` for what does not fit. */
function toLong(whole: LongDouble): bigint {
  if (!(Math.abs(toDouble(whole)) < 2 ** 63)) return -(2n ** 63n);
  const { mantissa, exponent } = exactly(whole);
  return mantissa << BigInt(exponent);
}

function functionsOf(type: FloatType): Functions {
  const ldexp = (x: LongDouble, by: number) => scaled(type, x, by);
  const lround = (x: LongDouble) => toLong(toWhole(x, awayFromZero));
  const lrint = (x: LongDouble) => toLong(toWhole(x, toEven));
  const functions: Functions = {
    fabs,
    copysign: (x: LongDouble, y: LongDouble) => (isNegative(y) ? negated(fabs(x)) : fabs(x)),
    fmin: (x: LongDouble, y: LongDouble) => (Number.isNaN(x) || isLess(y, x) ? y : x),
    fmax: (x: LongDouble, y: LongDouble) => (Number.isNaN(x) || isLess(x, y) ? y : x),
    sqrt(x: LongDouble) {
      const exact = type === "fp128" && !isNegative(x) && ordinary(x);
      return exact
        ? squareRoot(exact)
        : signedNan("sqrt", roundedTo(type, Math.sqrt(toDouble(x))), x);
    },
    pow: (x: LongDouble, y: LongDouble) => signedNan("pow", power(type, x, y), x),
    fmod: (x: LongDouble, y: LongDouble) => signedNan("fmod", rest(type, x, y, "truncated"), x),
    remainder: (x: LongDouble, y: LongDouble) =>
      signedNan("remainder", rest(type, x, y, "nearest"), x),
    fma(x: LongDouble, y: LongDouble, z: LongDouble) {
      const [a, b, c] = [x, y, z].map(ordinary);
      if (!a || !b || !c) return roundedTo(type, toDouble(x) * toDouble(y) + toDouble(z));
      return sum(type, { mantissa: a.mantissa * b.mantissa, exponent: a.exponent + b.exponent }, c);
    },
    nextafter: (x: LongDouble, y: LongDouble) =>
      isLess(x, y)
        ? neighbour(type, x, 1)
        : isLess(y, x)
          ? neighbour(type, x, -1)
          : Number.isNaN(x)
            ? x
            : y,
    ldexp,
    scalbn: ldexp,
    ilogb: (x: LongDouble) => (ordinary(x) ? binaryPower(x) - 1 : -(2 ** 31)),
    lround,
    llround: lround,
    lrint,
    llrint: lrint,
    nan: quietNan,
  };
  for (const [name, round] of Object.entries(ROUNDINGS))
    functions[name] = (x: LongDouble) => toWhole(x, round);
  for (const [name, run] of Object.entries(APPROXIMATE)) {
    functions[name] = (x: LongDouble, y: LongDouble = 0) =>
      signedNan(name, roundedTo(type, run(toDouble(x), toDouble(y))), x);
  }
  return functions;
}

const inEveryType = (make: (type: FloatType) => Functions): Functions =>
  Object.fromEntries(
    FLOAT_TYPES.flatMap((type) =>
      Object.entries(make(type)).map(([name, run]) => [name + SUFFIXES[type], run]),
    ),
  );

const PURE_FUNCTIONS = inEveryType(functionsOf);

/** LLVM has one name for each of these, whatever the type. */
const INTRINSICS = {
  sqrt: "sqrt",
  pow: "pow",
  fma: "fma",
  ldexp: "ldexp",
  minnum: "fmin",
  maxnum: "fmax",
};

export function mathFunctions({ host, memory }: Context): Functions {
  const ofArgumentType =
    (name: string) =>
    (...args: never[]) =>
      PURE_FUNCTIONS[name + SUFFIXES[host.argumentTypes[0] as FloatType]]?.(...args);
  return {
    ...Object.fromEntries(
      Object.entries(INTRINSICS).map(([name, inC]) => [`llvm.${name}`, ofArgumentType(inC)]),
    ),
    ...PURE_FUNCTIONS,
    ...inEveryType((type) => ({
      frexp(x: LongDouble, exponent: Pointer) {
        memory.store(exponent, "i32", binaryPower(x));
        return scaled(type, x, -binaryPower(x));
      },
      modf(x: LongDouble, whole: Pointer) {
        memory.store(whole, type, toWhole(x, Math.trunc));
        return x === Infinity || x === -Infinity ? 1 / x : rest(type, x, 1, "truncated");
      },
    })),
  };
}
