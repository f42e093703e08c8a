/** The members of `ostream`, as libstdc++ has them. */
import { isNull, type LongDouble, type Pointer } from "../../vm/host.ts";
import type { Context, Functions } from "../context.ts";
import { Mode, Origin } from "../io/buffers.ts";
import { FLOAT_TYPES } from "../numbers/binary.ts";
import { formatFloat, inUpperCase, padded, type Numeral } from "../numbers/format.ts";
import { takeWhile } from "../numbers/parse.ts";
import { ADJUST_FIELD, baseOf, Flag, FLOAT_FIELD, INTEGER_TYPES, State } from "./flags.ts";
import type { Stream, Streams } from "./stream.ts";

const plain = (digits: string): Numeral => ({ prefix: "", digits });

function integerNumeral(
  flags: number,
  value: number | bigint,
  bits: number,
  signed: boolean,
): Numeral {
  const base = baseOf(flags);
  if (base === 10 && signed) {
    if (value < 0) return { prefix: "-", digits: String(-value) };
    return { prefix: flags & Flag.showpos ? "+" : "", digits: String(value) };
  }
  const digits = BigInt.asUintN(bits, BigInt(value)).toString(base);
  if (base === 10) return plain(digits);
  const shown = flags & Flag.showbase && digits !== "0";
  if (base === 8) return plain(shown ? `0${digits}` : digits);
  const numeral = { prefix: shown ? "0x" : "", digits };
  return flags & Flag.uppercase ? inUpperCase(numeral) : numeral;
}

function floatNumeral({ flags, precision }: Stream, value: LongDouble): Numeral {
  const field = flags & FLOAT_FIELD;
  const conversion = field === FLOAT_FIELD ? "a" : field === Flag.fixed ? "f" : field ? "e" : "g";
  const style = {
    conversion,
    precision: conversion === "a" || precision < 0 ? undefined : precision,
    point: (flags & Flag.showpoint) !== 0,
  } as const;
  const numeral = formatFloat(value, style, flags & Flag.showpos ? "+" : "");
  return flags & Flag.uppercase && conversion !== "f" ? inUpperCase(numeral) : numeral;
}

export function outputFunctions(context: Context, streams: Streams): Functions {
  const { host, memory } = context;

  /** Does as an `ostream::sentry` does around `write`. */
  function guarded(self: Pointer, write: (stream: Stream) => unknown): Pointer {
    const stream = streams.at(self);
    if (stream.state === State.good) {
      write(stream);
      if (stream.flags & Flag.unitbuf) stream.buffer.flush();
    } else if (stream.state & State.bad) stream.state |= State.fail;
    stream.throwIfAsked();
    return self;
  }

  function put(stream: Stream, bytes: string): void {
    if (bytes && !stream.buffer.put(bytes)) stream.state |= State.bad;
  }

  const insert = (self: Pointer, format: (stream: Stream) => Numeral): Pointer =>
    guarded(self, (stream) => {
      const width = stream.takeWidth();
      context.chargePadding(width);
      const field = stream.flags & ADJUST_FIELD;
      const side = field === Flag.left ? "left" : field === Flag.internal ? "internal" : "right";
      put(stream, padded(format(stream), width, stream.fill, side));
    });

  const flush = (self: Pointer) => guarded(self, (stream) => stream.buffer.flush());

  const functions: Functions = {
    put_bool: (self: Pointer, value: number) =>
      insert(self, ({ flags }) =>
        flags & Flag.boolalpha
          ? plain(value ? "true" : "false")
          : integerNumeral(flags, value, 64, true),
      ),
    put_char: (self: Pointer, byte: number) =>
      insert(self, () => plain(String.fromCharCode(byte & 255))),
    put_c_string(self: Pointer, text: Pointer) {
      if (isNull(text)) {
        host.fail(
          "null",
          "This prints a null `char` pointer as text. With g++ the stream would fail, and print nothing from here on.",
        );
      }
      return insert(self, () => plain(memory.readString(text)));
    },
    put_text: (self: Pointer, text: Pointer, length: bigint) =>
      insert(self, () => plain(length ? memory.read(text, Number(length)) : "")),
    put_pointer: (self: Pointer, pointer: Pointer) =>
      insert(self, () =>
        integerNumeral(Flag.hex | Flag.showbase, host.addressOf(pointer), 64, false),
      ),
    put_buffer: (self: Pointer, from: Pointer) =>
      guarded(self, (stream) => {
        if (isNull(from)) return (stream.state |= State.bad);
        const bytes = takeWhile(context.buffers.at(from), () => true);
        host.charge(bytes.length);
        if (!bytes || !stream.buffer.put(bytes)) stream.state |= State.fail;
      }),
    put: (self: Pointer, byte: number) =>
      guarded(self, (stream) => put(stream, String.fromCharCode(byte & 255))),
    write: (self: Pointer, from: Pointer, length: bigint) =>
      guarded(self, (stream) => length > 0n && put(stream, memory.readAny(from, Number(length)))),
    flush,
    endl: (self: Pointer) =>
      guarded(self, (stream) => {
        put(stream, "\n");
        stream.buffer.flush();
        if (stream.state & State.bad) stream.state |= State.fail;
      }),
    tellp(self: Pointer) {
      const stream = streams.at(self);
      return stream.failed ? -1 : stream.buffer.seek(0, Origin.current, Mode.out);
    },
    seekp(self: Pointer, offset: bigint, origin: number) {
      const stream = streams.at(self);
      if (!stream.failed && stream.buffer.seek(Number(offset), origin, Mode.out) < 0) {
        stream.clear(stream.state | State.fail);
      }
      return self;
    },
  };
  for (const { name, bits, signed } of INTEGER_TYPES) {
    functions[`put_${name}`] = (self: Pointer, value: number | bigint) =>
      insert(self, ({ flags }) => integerNumeral(flags, value, bits, signed));
  }
  for (const type of FLOAT_TYPES) {
    functions[`put_${type}`] = (self: Pointer, value: LongDouble) =>
      insert(self, (stream) => {
        context.chargePadding(stream.precision);
        return floatNumeral(stream, value);
      });
  }
  return functions;
}
