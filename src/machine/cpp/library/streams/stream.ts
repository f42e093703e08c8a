import { isNull, NULL_POINTER, offsetBy, type Pointer } from "../../vm/host.ts";
import type { Context } from "../context.ts";
import type { StreamBuffer } from "../io/buffers.ts";
import { HANDLE_OFFSET, Handles } from "../io/handles.ts";
import { Flag, State } from "./flags.ts";

/** What a `basic_ios` holds. */
export class Stream {
  flags: number = Flag.skipws | Flag.dec;
  width = 0;
  precision = 6;
  fill = " ";
  state: number = State.good;
  /** The states that throw, and the program's function that throws for them. */
  exceptions = 0;
  thrower = NULL_POINTER;
  /** How many bytes the last unformatted read took. */
  count = 0;
  /** The program's `streambuf`, or the handle of a standard one. */
  target: Pointer | number;
  private readonly context: Context;

  constructor(context: Context, target: Pointer | number = NULL_POINTER) {
    this.context = context;
    this.target = target;
  }

  /** Found afresh each time, so that a buffer that has ended is a fault. */
  get buffer(): StreamBuffer {
    const { buffers } = this.context;
    return typeof this.target === "number" ? buffers.get(this.target) : buffers.at(this.target);
  }

  get failed(): boolean {
    return (this.state & (State.fail | State.bad)) !== 0;
  }

  bufferAddress(): Pointer {
    if (typeof this.target !== "number") return this.target;
    const address = this.context.staticBlock(`streambuf ${this.target}`, 2 * HANDLE_OFFSET);
    this.context.memory.store(offsetBy(address, HANDLE_OFFSET), "i32", this.target);
    return address;
  }

  setFlags(flags: number, mask: number): void {
    this.flags = (this.flags & ~mask) | (flags & mask);
  }

  /** The width holds for one value only. */
  takeWidth(): number {
    const { width } = this;
    this.width = 0;
    return width;
  }

  clear(state: number = State.good): void {
    this.state = typeof this.target !== "number" && isNull(this.target) ? state | State.bad : state;
    this.throwIfAsked();
  }

  throwIfAsked(): void {
    if (this.state & this.exceptions) this.context.host.throwWith(this.thrower);
  }
}

export type Streams = Handles<Stream>;

/** `cin`, `cout`, `cerr` and `clog` have the first handles. */
export function openStreams(context: Context): Streams {
  const standard = [0, 1, 2, 2].map((buffer) => new Stream(context, buffer));
  const streams = new Handles(context.host, context.streamQuota, standard);
  streams.get(2).flags |= Flag.unitbuf;
  return streams;
}
