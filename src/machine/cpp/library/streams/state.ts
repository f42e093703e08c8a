/** The members of `ios_base` and `basic_ios`, and the settings of <iomanip>. */
import type { Pointer } from "../../vm/host.ts";
import type { Context, Functions } from "../context.ts";
import { BASE_FIELD, Flag, State } from "./flags.ts";
import { Stream, type Streams } from "./stream.ts";

const BASE_FLAGS: Record<number, number> = { 8: Flag.oct, 10: Flag.dec, 16: Flag.hex };

export function stateFunctions(context: Context, streams: Streams): Functions {
  const setting =
    (change: (stream: Stream, value: number) => unknown) => (self: Pointer, value: number) => {
      change(streams.at(self), value);
      return self;
    };
  const swap = (field: "width" | "precision") => (self: Pointer, value: bigint) => {
    const stream = streams.at(self);
    const before = stream[field];
    stream[field] = Number(value);
    return before;
  };
  return {
    begin_stream: () => streams.add(new Stream(context)),
    end_stream: (self: Pointer) => void streams.remove(self),
    init(self: Pointer, buffer: Pointer) {
      const stream = streams.at(self);
      stream.target = buffer;
      stream.clear();
    },
    swap_streams(self: Pointer, other: Pointer) {
      const [a, b] = [streams.at(self), streams.at(other)];
      [a.target, b.target] = [b.target, a.target];
      streams.swap(self, other);
    },
    copyfmt(self: Pointer, other: Pointer) {
      const { flags, width, precision, fill, exceptions, thrower } = streams.at(other);
      Object.assign(streams.at(self), {
        flags,
        width,
        precision,
        fill,
        exceptions,
        thrower,
      }).throwIfAsked();
      return self;
    },
    rdbuf: (self: Pointer) => streams.at(self).bufferAddress(),
    swap_rdbuf(self: Pointer, buffer: Pointer) {
      const stream = streams.at(self);
      const before = stream.bufferAddress();
      stream.target = buffer;
      stream.clear();
      return before;
    },

    flags: (self: Pointer) => streams.at(self).flags,
    setf(self: Pointer, flags: number, mask: number) {
      const stream = streams.at(self);
      const before = stream.flags;
      stream.setFlags(flags, mask);
      return before;
    },
    width: (self: Pointer) => streams.at(self).width,
    swap_width: swap("width"),
    precision: (self: Pointer) => streams.at(self).precision,
    swap_precision: swap("precision"),
    fill: (self: Pointer) => streams.at(self).fill.charCodeAt(0),
    swap_fill(self: Pointer, byte: number) {
      const stream = streams.at(self);
      const before = stream.fill.charCodeAt(0);
      stream.fill = String.fromCharCode(byte & 255);
      return before;
    },
    setw: setting((stream, width) => (stream.width = width)),
    setprecision: setting((stream, precision) => (stream.precision = precision)),
    setbase: setting((stream, base) => stream.setFlags(BASE_FLAGS[base] ?? 0, BASE_FIELD)),
    setiosflags: setting((stream, flags) => stream.setFlags(flags, flags)),
    resetiosflags: setting((stream, flags) => stream.setFlags(0, flags)),

    rdstate: (self: Pointer) => streams.at(self).state,
    good: (self: Pointer) => streams.at(self).state === State.good,
    eof: (self: Pointer) => (streams.at(self).state & State.eof) !== 0,
    bad: (self: Pointer) => (streams.at(self).state & State.bad) !== 0,
    fail: (self: Pointer) => streams.at(self).failed,
    succeeded: (self: Pointer) => !streams.at(self).failed,
    clear: (self: Pointer, state: number) => streams.at(self).clear(state),
    setstate(self: Pointer, state: number) {
      const stream = streams.at(self);
      stream.clear(stream.state | state);
    },
    exceptions: (self: Pointer) => streams.at(self).exceptions,
    set_exceptions(self: Pointer, exceptions: number, thrower: Pointer) {
      Object.assign(streams.at(self), { exceptions, thrower }).throwIfAsked();
    },
    throw_if_asked(self: Pointer) {
      streams.at(self).throwIfAsked();
      return self;
    },
  };
}
