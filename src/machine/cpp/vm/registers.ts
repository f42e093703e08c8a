import type { IrType } from "../ir/types.ts";
import type { HostValue, LongDouble, Pointer } from "./host.ts";
import { decode, encode } from "./long-double.ts";
import { trap } from "./trap.ts";

/**
 * A register is four integers. The first two hold the value as memory does, except that a narrow
 * integer is sign-extended to 32 bits. A pointer is its address, then its block. The third is not 0
 * if any byte is unset: a byte of it has bit 0 for that byte of the first integer, and bit 1 for the
 * second's. The last holds the rest of a `long double`.
 */
export const REGISTER = 4;
export const UNSET = 2;

/** Constants come first, and then the frames' registers. */
export const CONSTANT_SPACE = 2 ** 16 * REGISTER;
const MOST_SPACE = 2 ** 24;

/** A register is named by its place in its frame, or if it holds a constant, by `~` of its place. */
export const locate = (register: number, base: number): number =>
  register < 0 ? ~register : register + base;

export class Registers {
  ints = new Int32Array(CONSTANT_SPACE + 2 ** 14);
  floats = new Float32Array(this.ints.buffer);
  doubles = new Float64Array(this.ints.buffer);
  longs = new BigInt64Array(this.ints.buffer);

  grow(needed: number): void {
    if (needed > MOST_SPACE) trap({ is: "limit", limit: "stack" });
    const { ints } = this;
    this.ints = new Int32Array(Math.min(2 * needed, MOST_SPACE));
    this.ints.set(ints);
    this.floats = new Float32Array(this.ints.buffer);
    this.doubles = new Float64Array(this.ints.buffer);
    this.longs = new BigInt64Array(this.ints.buffer);
  }

  pointer(at: number): Pointer {
    return { block: this.ints[at + 1], address: this.ints[at] };
  }

  /** Signed, whatever its width, except that a `bool` is 0 or 1. */
  integer(at: number, bits: number): bigint {
    return bits > 32 ? this.longs[at >> 1] : BigInt(this.ints[at]);
  }

  /** Keeps the low `bits`. */
  setInteger(at: number, bits: number, value: bigint): void {
    this.longs[at >> 1] = bits === 1 ? value & 1n : BigInt.asIntN(bits, value);
  }

  read(at: number, type: IrType): HostValue {
    switch (type.kind) {
      case "integer":
        return type.bits > 32 ? this.longs[at >> 1] : this.ints[at];
      case "float":
        return this.floats[at];
      case "double":
        return this.doubles[at >> 1];
      case "fp128":
        return decode(BigInt.asUintN(64, this.longs[at >> 1]), this.ints[at + 3]);
      default:
        return this.pointer(at);
    }
  }

  write(at: number, type: IrType, value: HostValue): void {
    const { ints } = this;
    ints[at + UNSET] = 0;
    if (type.kind === "integer") {
      if (type.bits === 32 && typeof value === "number") ints[at] = value;
      else this.setInteger(at, type.bits, BigInt(value as number | bigint | boolean));
    } else if (type.kind === "float") this.floats[at] = value as number;
    else if (type.kind === "double") this.doubles[at >> 1] = value as number;
    else if (type.kind === "fp128")
      [this.longs[at >> 1], ints[at + 3]] = encode(value as LongDouble);
    else ({ address: ints[at], block: ints[at + 1] } = value as Pointer);
  }
}
