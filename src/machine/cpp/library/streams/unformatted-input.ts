/** The members of `istream` that read bytes as they are, as libstdc++ has them. */
import { isNull, type Pointer } from "../../vm/host.ts";
import type { Context, Functions } from "../context.ts";
import { Mode, Origin } from "../io/buffers.ts";
import { END, isSpace, takeWhile } from "../numbers/parse.ts";
import { State } from "./flags.ts";
import { filling, readFrom, reading, type Reader } from "./reader.ts";
import type { Streams } from "./stream.ts";

export function unformattedInputFunctions(context: Context, streams: Streams): Functions {
  const { host, memory } = context;
  const uncounted = reading(host, streams, "keep");

  /** Sets `gcount`. */
  function counted(self: Pointer, read: (reader: Reader) => unknown): Pointer {
    streams.at(self).count = 0;
    return uncounted(self, (reader) => {
      read(reader);
      reader.stream.count = reader.taken;
    });
  }

  /** `get` and `getline` into an array, which is ended with a zero even if the stream has failed. */
  const intoArray =
    (finish: (reader: Reader, atDelimiter: boolean) => unknown) =>
    (self: Pointer, into: Pointer, size: bigint, delimiter: number) => {
      const stream = streams.at(self);
      const end = delimiter & 255;
      stream.count = 0;
      const text = readFrom(host, stream, "keep", (reader) => {
        const line = takeWhile(reader, (byte) => byte !== end, Number(size) - 1);
        if (reader.peek() !== END) finish(reader, reader.peek() === end);
        stream.count = reader.taken;
        return line;
      });
      if (size > 0n) memory.writeString(into, text ?? "");
      stream.clear(stream.count ? stream.state : stream.state | State.fail);
      return self;
    };

  function readInto(reader: Reader, into: Pointer, most: number): void {
    const bytes = takeWhile(reader, () => true, most);
    if (bytes) memory.write(into, bytes);
  }

  const fill = filling(host, streams, counted);

  function takeOrFail(reader: Reader): number {
    const byte = reader.take();
    if (byte === END) reader.fail();
    return byte;
  }

  function withoutEof(self: Pointer): Pointer {
    streams.at(self).state &= ~State.eof;
    return self;
  }

  const putBack = (self: Pointer, byte?: number) =>
    counted(withoutEof(self), ({ stream, buffer }) => {
      if (!buffer.putBack(byte)) stream.state |= State.bad;
    });

  /** For a member that returns a number, which is -1 if the stream has failed. */
  const answer = (run: typeof counted, read: (reader: Reader) => number) => (self: Pointer) => {
    let result = -1;
    run(self, (reader) => (result = read(reader)));
    return result;
  };

  return {
    gcount: (self: Pointer) => streams.at(self).count,
    get: answer(counted, takeOrFail),
    peek: answer(counted, (reader) => reader.peek()),
    get_into: (self: Pointer, into: Pointer) =>
      fill(self, into, (reader) => {
        const byte = takeOrFail(reader);
        if (byte !== END) memory.write(into, String.fromCharCode(byte));
      }),
    get_until: intoArray(() => undefined),
    getline: intoArray((reader, atDelimiter) => (atDelimiter ? reader.take() : reader.fail())),
    get_buffer: (self: Pointer, to: Pointer) =>
      uncounted(self, (reader) => {
        const bytes = isNull(to) ? "" : takeWhile(reader, () => true);
        if (!bytes || !context.buffers.at(to).put(bytes)) reader.fail();
      }),
    ignore: (self: Pointer, count: bigint, delimiter: number) =>
      counted(self, (reader) => {
        for (let left = Number(count); left > 0; left--) {
          const byte = reader.take();
          if (byte === END || byte === delimiter) break;
        }
      }),
    read: (self: Pointer, into: Pointer, count: bigint) =>
      fill(self, into, (reader) => {
        readInto(reader, into, Number(count));
        if (reader.taken !== Number(count)) reader.fail();
      }),
    readsome(self: Pointer, into: Pointer, count: bigint) {
      counted(self, (reader) =>
        readInto(reader, into, Math.min(Number(count), reader.buffer.available())),
      );
      return streams.at(self).count;
    },
    ws: (self: Pointer) => uncounted(self, (reader) => takeWhile(reader, isSpace)),
    putback: (self: Pointer, byte: number) => putBack(self, byte & 255),
    unget: (self: Pointer) => putBack(self),
    sync: answer(uncounted, ({ buffer }) => {
      buffer.flush();
      return 0;
    }),
    tellg: answer(uncounted, ({ buffer }) => buffer.seek(0, Origin.current, Mode.in)),
    seekg: (self: Pointer, offset: bigint, origin: number) =>
      uncounted(withoutEof(self), (reader) => {
        if (reader.buffer.seek(Number(offset), origin, Mode.in) < 0) reader.fail();
      }),
  };
}
