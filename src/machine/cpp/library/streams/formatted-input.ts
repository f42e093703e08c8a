/** `>>` and `std::getline`, as libstdc++ has them. */
import { NULL_POINTER, type LongDouble, type Pointer } from "../../vm/host.ts";
import { negated } from "../../vm/long-double.ts";
import type { Context, Functions } from "../context.ts";
import { FLOAT_TYPES, largest, type FloatType } from "../numbers/binary.ts";
import {
  clamped,
  END,
  isSpace,
  parseFloatText,
  takeFloatDigits,
  takeInteger,
  takeOneOf,
  takeWhile,
} from "../numbers/parse.ts";
import { BASE_FIELD, baseOf, Flag, INTEGER_TYPES } from "./flags.ts";
import { filling, readFrom, reading, type Reader } from "./reader.ts";
import type { Streams } from "./stream.ts";

/** What is not a number gives 0, and a number out of range gives the nearest. Both fail. */
function readInteger(reader: Reader, bits: number, signed: boolean): bigint {
  const { flags } = reader.stream;
  const read = takeInteger(reader, flags & BASE_FIELD ? baseOf(flags) : 0);
  const { value, fits } =
    typeof read === "bigint" ? clamped(read, bits, signed) : { value: 0n, fits: false };
  if (!fits) reader.fail();
  return value;
}

function readFloat(reader: Reader, type: FloatType): LongDouble {
  const text = takeOneOf(reader, "+-") + takeFloatDigits(reader);
  const { value, length } = parseFloatText(text, type);
  const whole = length > 0 && length === text.length;
  if (whole && value !== Infinity && value !== -Infinity) return value;
  reader.fail();
  if (!whole) return 0;
  return value === Infinity ? largest(type) : negated(largest(type));
}

function readBool(reader: Reader): boolean {
  if (!(reader.stream.flags & Flag.boolalpha)) {
    const value = readInteger(reader, 64, true);
    if (value !== 0n && value !== 1n) reader.fail();
    return value !== 0n;
  }
  const word = reader.peek() === "t".charCodeAt(0) ? "true" : "false";
  const matched = word.split("").every((letter) => takeOneOf(reader, letter));
  if (!matched) reader.fail();
  return matched && word === "true";
}

/** `room` is what the width must leave over. */
function readWord(reader: Reader, room: number): string {
  const width = reader.stream.takeWidth();
  const word = takeWhile(reader, (byte) => !isSpace(byte), width > 0 ? width - room : Infinity);
  if (!word) reader.fail();
  return word;
}

export function formattedInputFunctions(context: Context, streams: Streams): Functions {
  const { host, memory } = context;
  const extract = filling(host, streams, reading(host, streams, "skip"));

  function lendText(
    self: Pointer,
    spaces: "skip" | "keep",
    read: (reader: Reader) => string | undefined,
  ) {
    const text = readFrom(host, streams.at(self), spaces, read);
    return text === undefined ? NULL_POINTER : context.lend(text);
  }

  const functions: Functions = {
    prepare(self: Pointer, keepSpaces: number) {
      reading(host, streams, keepSpaces ? "keep" : "skip")(self, () => undefined);
      return !streams.at(self).failed;
    },
    get_bool: (self: Pointer, into: Pointer) =>
      extract(self, into, (reader) => memory.store(into, "i8", Number(readBool(reader)))),
    get_char: (self: Pointer, into: Pointer) =>
      extract(self, into, (reader) =>
        reader.peek() === END
          ? reader.fail()
          : memory.write(into, String.fromCharCode(reader.take())),
      ),
    get_c_string: (self: Pointer, into: Pointer) =>
      extract(self, into, (reader) => memory.writeString(into, readWord(reader, 1))),
    get_word: (self: Pointer) => lendText(self, "skip", (reader) => readWord(reader, 0)),
    get_line: (self: Pointer, end: number) =>
      lendText(self, "keep", (reader) => {
        const line = takeWhile(reader, (byte) => byte !== (end & 255));
        if (reader.take() === END && !line) reader.fail();
        return line;
      }),
    get_bits: (self: Pointer, most: bigint) =>
      lendText(self, "skip", (reader) => {
        const bits = takeWhile(reader, (byte) => byte === 48 || byte === 49, Number(most));
        if (!bits) reader.fail();
        return bits || undefined;
      }),
  };
  for (const { name, bits, signed } of INTEGER_TYPES) {
    functions[`get_${name}`] = (self: Pointer, into: Pointer) =>
      extract(self, into, (reader) =>
        context.storeInteger(into, bits, readInteger(reader, bits, signed)),
      );
  }
  for (const type of FLOAT_TYPES) {
    functions[`get_${type}`] = (self: Pointer, into: Pointer) =>
      extract(self, into, (reader) => memory.store(into, type, readFloat(reader, type)));
  }
  return functions;
}
