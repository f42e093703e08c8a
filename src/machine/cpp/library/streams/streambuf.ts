/** The members of `streambuf`, `stringbuf` and `filebuf`. */
import { NULL_POINTER, type Pointer } from "../../vm/host.ts";
import { Errno, type Context, type Functions } from "../context.ts";
import { StringBuffer } from "../io/buffers.ts";
import { FileBuffer } from "../io/files.ts";
import { END, takeWhile } from "../numbers/parse.ts";

export function streambufFunctions(context: Context): Functions {
  const { host, memory, buffers } = context;
  const read = (from: Pointer, length: bigint) =>
    length > 0n ? memory.read(from, Number(length)) : "";

  function as<Kind>(kind: new (...args: never[]) => Kind, self: Pointer): Kind {
    const buffer = buffers.at(self);
    return buffer instanceof kind
      ? buffer
      : host.fail("exception", "This stream is not of the class that it is used as.");
  }

  function putBack(self: Pointer, byte?: number): number {
    const buffer = buffers.at(self);
    return buffer.putBack(byte) ? buffer.peek() : END;
  }

  return {
    own_buffer: () =>
      host.fail("unsupported", "A class derived from `std::streambuf` cannot be run here."),
    end_buffer: (self: Pointer) => void buffers.remove(self).close(),
    swap_buffers: (self: Pointer, other: Pointer) => buffers.swap(self, other),
    in_avail: (self: Pointer) => buffers.at(self).available(),
    sgetc: (self: Pointer) => buffers.at(self).peek(),
    sbumpc: (self: Pointer) => buffers.at(self).take(),
    sgetn(self: Pointer, into: Pointer, most: bigint) {
      const bytes = takeWhile(buffers.at(self), () => true, Number(most));
      if (bytes) memory.write(into, bytes);
      return bytes.length;
    },
    sputbackc: (self: Pointer, byte: number) => putBack(self, byte & 255),
    sungetc: (self: Pointer) => putBack(self),
    sputn: (self: Pointer, from: Pointer, length: bigint) =>
      buffers.at(self).put(read(from, length)) ? length : 0,
    pubsync(self: Pointer) {
      buffers.at(self).flush();
      return 0;
    },
    seek_buffer: (self: Pointer, offset: bigint, origin: number, which: number) =>
      buffers.at(self).seek(Number(offset), origin, which),

    begin_string_buffer: (mode: number) => buffers.add(new StringBuffer(context.streamQuota, mode)),
    str: (self: Pointer) => context.lend(as(StringBuffer, self).contents()),
    set_str: (self: Pointer, from: Pointer, length: bigint) =>
      as(StringBuffer, self).replace(read(from, length)),

    begin_file_buffer: () => buffers.add(new FileBuffer(context.disk)),
    is_open: (self: Pointer) => as(FileBuffer, self).file !== undefined,
    open(self: Pointer, name: Pointer, mode: number) {
      if (as(FileBuffer, self).open(memory.readString(name), mode)) return self;
      context.setErrno(Errno.noEntry);
      return NULL_POINTER;
    },
    close: (self: Pointer) => (buffers.at(self).close() ? self : NULL_POINTER),
  };
}
