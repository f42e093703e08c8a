/** The codes of the values that are no objects. */
import { FALSE, LONGEST_STRING, TRUE, UNSET } from "../../../../trace/codes.ts";
import type { LayoutWriter } from "../../../record/layout.ts";
import { letter } from "../../debug/literals.ts";
import type { Pointer } from "../../vm/host.ts";
import { decode, toNumber } from "../../vm/long-double.ts";
import { Byte, type Memory } from "../../vm/memory.ts";
import { countIn, isSet, pointerIn } from "./bytes.ts";
import type { Cell } from "./cells.ts";
import type { Form } from "./forms.ts";

/** The top bit of a `string`'s last byte says that its letters lie apart. The rest count those within it. */
const IS_LONG = 0x80;

const words = new Int32Array(2);
const [floats, doubles, longs] = [Float32Array, Float64Array, BigInt64Array].map(
  (View) => new View(words.buffer),
) as [Float32Array, Float64Array, BigInt64Array];
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Scalars {
  private readonly memory: Memory;
  private readonly writer: LayoutWriter;
  private readonly pointer: (form: Form, block: number, address: number) => number;
  private readonly letters: number[] = [];

  constructor(memory: Memory, writer: LayoutWriter, pointer: Scalars["pointer"]) {
    this.memory = memory;
    this.writer = writer;
    this.pointer = pointer;
  }

  /** From the words of a register. */
  encode(form: Form, low: number, high: number, rest = 0): number {
    const { kind, size } = form;
    if (kind === "signed" && size <= 4)
      return (low << 2) >> 2 === low ? low << 2 : this.writer.number(low);
    switch (kind) {
      case "bool":
        return low & 0xff ? TRUE : FALSE;
      case "char":
        return (this.letters[low & 0xff] ??= this.writer.scalar(
          (low << 24) >> 24,
          letter(low & 0xff),
        ));
      case "pointer":
      case "node":
        return this.pointer(form, high, low);
      case "float":
        words[0] = low;
        words[1] = high;
        if (size > 8)
          return this.writer.number(toNumber(decode(BigInt.asUintN(64, longs[0]), rest)));
        return this.writer.number(size === 4 ? floats[0] : doubles[0]);
      case "signed":
      case "unsigned":
      case "enum":
        return this.integer(form, low, high);
      default:
        return this.writer.scalar(0, form.name);
    }
  }

  private integer({ kind, size, type }: Form, low: number, high: number): number {
    if (kind !== "enum" && high === 0 && low >= 0 && size === 8) return this.writer.number(low);
    words[0] = low;
    words[1] = high;
    const isSigned = type.kind === "enum" ? type.isSigned : kind === "signed";
    const value = (isSigned ? BigInt.asIntN : BigInt.asUintN)(8 * Math.min(size, 8), longs[0]);
    const name = type.kind === "enum" ? type.names.get(value) : undefined;
    return name === undefined ? this.writer.number(value) : this.writer.scalar(value, name);
  }

  at(form: Form, block: number, address: number): number {
    const { memory } = this;
    const { kind } = form;
    if (kind === "string") return this.text(this.lettersOf({ block, address }));
    if (kind === "maybe") {
      if (!isSet(memory, block, address + form.item.size, 1)) return UNSET;
      const hasValue = memory.bytes[address + form.item.size] !== 0;
      return hasValue ? this.at(form.item, block, address) : this.writer.scalar(0, "nullopt");
    }
    const size = Math.min(form.size, 8);
    if (size === 0 || !isSet(memory, block, address, size)) return UNSET;
    const { data } = memory;
    if (size < 4)
      return this.encode(
        form,
        size === 1 ? data.getInt8(address) : data.getInt16(address, true),
        0,
      );
    const high = size === 8 ? data.getInt32(address + 4, true) : 0;
    const rest = kind === "float" && form.size > 8 ? data.getInt32(address + 8, true) : 0;
    return this.encode(form, data.getInt32(address, true), high, rest);
  }

  of({ form, block, address, bits }: Cell): number {
    if (!bits) return this.at(form, block, address);
    const { memory } = this;
    if (!isSet(memory, block, address, 1)) return UNSET;
    const isSigned = form.kind === "signed" || form.kind === "char";
    const field = memory.data.getBigInt64(address, true) >> BigInt(bits.from);
    const value = (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits.count, field);
    return this.encode(form, Number(BigInt.asIntN(32, value)), Number(value >> 32n));
  }

  /** Where a `string` keeps its letters, once it has been constructed. */
  lettersOf(string: Pointer): (Pointer & { length: number }) | undefined {
    const { memory } = this;
    const { block, address } = string;
    if (!isSet(memory, block, address + 23, 1)) return undefined;
    const last = memory.bytes[address + 23];
    const letters =
      last & IS_LONG
        ? { ...pointerIn(memory, string, 0), length: countIn(memory, string, 8) }
        : { block, address, length: last };
    return memory.canReach(letters.block, letters.address, letters.length) ? letters : undefined;
  }

  private text(letters: { address: number; length: number } | undefined): number {
    if (!letters) return UNSET;
    const { address, length } = letters;
    const end = address + Math.min(length, 4 * LONGEST_STRING + 4);
    return this.writer.string(decoder.decode(this.memory.bytes.subarray(address, end)));
  }

  /** Letters up to a zero byte. */
  terminated(block: number, address: number): number {
    const { memory } = this;
    let length = 0;
    const goesOn = (at: number): boolean =>
      memory.canReach(block, at, 1) && memory.shadow[at] === Byte.Set && memory.bytes[at] !== 0;
    while (length <= LONGEST_STRING && goesOn(address + length)) length++;
    return this.text({ address, length });
  }
}
