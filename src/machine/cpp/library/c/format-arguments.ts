import { offsetBy, type Host, type HostValue, type Pointer } from "../../vm/host.ts";

const TYPE_NAMES: Record<string, string> = {
  i32: "an `int`",
  i64: "a `long`",
  double: "a `double`",
  fp128: "a `long double`",
  ptr: "a pointer",
};

export const integerBits = (length: string): number =>
  length === "" ? 32 : length === "h" ? 16 : length === "hh" ? 8 : 64;

/** The values after a format, or the `va_list` that holds them. */
export type Values = HostValue[] | Pointer;

const SIZES = { i32: 4, i64: 8, double: 8, ptr: 8, fp128: 16 };
type Type = keyof typeof SIZES;

/** Checks each value against the conversion that takes it. A `va_list` has no types to check. */
export class FormatArguments {
  private index = 0;
  private offset = 0;
  private readonly host: Host;
  private readonly values: Values;
  private readonly types: readonly string[];

  constructor(host: Host, values: Values) {
    this.host = host;
    this.values = values;
    this.types =
      Array.isArray(values) && values.length > 0 ? host.argumentTypes.slice(-values.length) : [];
  }

  private mismatch(conversion: string, wanted: string, given: string): never {
    return this.host.fail(
      "exception",
      `\`${conversion}\` needs ${TYPE_NAMES[wanted]}, but it is given ${TYPE_NAMES[given] ?? "something else"}. With g++ the result would probably be a wrong value, or a segmentation fault.`,
    );
  }

  next(conversion: string, type: Type): HostValue {
    if (!Array.isArray(this.values)) {
      const at = Math.ceil(this.offset / SIZES[type]) * SIZES[type];
      this.offset = at + SIZES[type];
      return this.host.memory.load(offsetBy(this.values, at), type);
    }
    const given = this.types[this.index];
    const value = this.values[this.index++];
    if (value === undefined || given === undefined) {
      return this.host.fail(
        "exception",
        `\`${conversion}\` has no argument to go with it. With g++ it would use whatever lay in memory.`,
      );
    }
    return given === type ? value : this.mismatch(conversion, type, given);
  }

  /** A number of the wrong size, as in `printf("%d", v.size())`, passes if g++ would print it right. */
  integer(conversion: string, bits: number, signed: boolean): bigint {
    const wanted = bits === 64 ? "i64" : "i32";
    const given = this.types[this.index] ?? wanted;
    const value = BigInt(
      this.next(conversion, given === "i32" || given === "i64" ? given : wanted) as number | bigint,
    );
    const read = signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
    const spoilt = given === "i32" ? value < 0n : read !== value;
    return given !== wanted && spoilt ? this.mismatch(conversion, wanted, given) : read;
  }
}
