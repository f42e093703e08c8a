import type { Host, Pointer } from "../../vm/host.ts";
import type { StreamBuffer } from "../io/buffers.ts";
import { FileBuffer } from "../io/files.ts";
import { END, isSpace, takeWhile, type Source } from "../numbers/parse.ts";
import { Flag, State } from "./flags.ts";
import type { Stream, Streams } from "./stream.ts";

/** One read from a stream. Any look at the end of the input sets `eofbit`. */
export class Reader implements Source {
  readonly stream: Stream;
  readonly buffer: StreamBuffer;
  taken = 0;

  constructor(stream: Stream) {
    this.stream = stream;
    this.buffer = stream.buffer;
  }

  peek(): number {
    const byte = this.buffer.peek();
    if (byte === END) this.stream.state |= State.eof;
    return byte;
  }

  take(): number {
    if (this.peek() === END) return END;
    this.taken++;
    return this.buffer.take();
  }

  fail(): void {
    this.stream.state |= State.fail;
  }
}

/**
 * Does as an `istream::sentry` does, and then reads, unless the stream has failed or has nothing
 * but spaces left. It throws nothing.
 */
export function readFrom<Result>(
  host: Host,
  stream: Stream,
  spaces: "skip" | "keep",
  read: (reader: Reader) => Result,
): Result | undefined {
  if (stream.state === State.good) {
    const reader = new Reader(stream);
    if (spaces === "skip" && stream.flags & Flag.skipws)
      host.charge(takeWhile(reader, isSpace).length);
    if (stream.state === State.good) {
      const result = read(reader);
      host.charge(reader.taken);
      return result;
    }
  }
  stream.state |= State.fail;
  return undefined;
}

/** As `readFrom`, for a member that returns its stream and throws if it was asked to. */
export const reading =
  (host: Host, streams: Streams, spaces: "skip" | "keep") =>
  (self: Pointer, read: (reader: Reader) => unknown): Pointer => {
    const stream = streams.at(self);
    readFrom(host, stream, spaces, read);
    stream.throwIfAsked();
    return self;
  };

function whyUnread(stream: Stream): string {
  // A stream with no buffer is always bad.
  const buffer = stream.state & State.bad ? undefined : stream.buffer;
  if (buffer instanceof FileBuffer && !buffer.file) return "the file is not open";
  return stream.state & State.eof ? "the input had ended" : "an earlier read had failed";
}

/** As `run`, for a read into a place, which a failure may leave unset. */
export const filling =
  (host: Host, streams: Streams, run: ReturnType<typeof reading>) =>
  (self: Pointer, into: Pointer, read: (reader: Reader) => unknown): Pointer => {
    const stream = streams.at(self);
    run(self, read);
    if (stream.failed) host.noteUnread(into, whyUnread(stream));
    return self;
  };
