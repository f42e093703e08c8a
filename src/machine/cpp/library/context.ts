import {
  type ByteString,
  type Host,
  type HostMemory,
  type Library,
  NULL_POINTER,
} from "../vm/host.ts";
import type { Pointer } from "../vm/host.ts";
import { ConsoleBuffer, type StreamBuffer } from "./io/buffers.ts";
import { Quota } from "./io/bytes.ts";
import { Disk } from "./io/files.ts";
import { Handles } from "./io/handles.ts";

export type Functions = Library["functions"];

/** Linux's numbers. */
export const Errno = { noEntry: 2, invalid: 22, domain: 33, range: 34 } as const;

const STREAM_MEGABYTES = 16;
/** For a width or a precision. */
const MOST_PADDING = 2 ** 20;

/** Names a function as `_STEPBOOK_HOST` does in the headers. */
export const forHeaders = (functions: Functions): Functions =>
  Object.fromEntries(Object.entries(functions).map(([name, run]) => [`__stepbook_${name}`, run]));

/** What the parts of the library share in one run. */
export class Context {
  readonly host: Host;
  readonly memory: HostMemory;
  readonly disk: Disk;
  readonly streamQuota: Quota;
  /** The first three are standard input, output and error. */
  readonly buffers: Handles<StreamBuffer>;
  /** The length of what `lend` last returned. */
  lentLength = 0;
  private scratch = NULL_POINTER;
  private scratchSize = 0;
  private readonly statics = new Map<string, Pointer>();

  constructor(host: Host) {
    this.host = host;
    this.memory = host.memory;
    this.disk = new Disk(host);
    this.streamQuota = new Quota(STREAM_MEGABYTES * 2 ** 20, () =>
      host.fail(
        "memory",
        `The program's streams hold more than ${STREAM_MEGABYTES} MB, which is the limit here. Is it writing to a string stream in a loop that never ends?`,
      ),
    );
    const standard = (["in", "out", "out"] as const).map((way) => new ConsoleBuffer(host, way));
    this.buffers = new Handles<StreamBuffer>(host, this.streamQuota, standard);
  }

  /** The one block of this name, made when it is first wanted. */
  staticBlock(name: string, size: number, contents = ""): Pointer {
    let block = this.statics.get(name);
    if (!block) {
      block = this.memory.allocateStatic(size);
      if (contents) this.memory.write(block, contents);
      this.statics.set(name, block);
    }
    return block;
  }

  /** A C string that lasts for the run. */
  constant(text: ByteString): Pointer {
    return this.staticBlock(`"${text}`, text.length + 1, text);
  }

  /** Puts the text where a header can copy it from, until the next call. */
  lend(text: ByteString): Pointer {
    if (text.length >= this.scratchSize) {
      this.scratchSize = Math.max(256, text.length * 2);
      this.scratch = this.memory.allocateStatic(this.scratchSize);
    }
    this.memory.writeString(this.scratch, text);
    this.lentLength = text.length;
    return this.scratch;
  }

  errno(): Pointer {
    return this.staticBlock("errno", 4);
  }

  setErrno(code: number): void {
    this.memory.store(this.errno(), "i32", code);
  }

  storeInteger(to: Pointer, bits: number, value: bigint): void {
    if (bits === 64) this.memory.store(to, "i64", BigInt.asIntN(64, value));
    else
      this.memory.store(
        to,
        bits === 32 ? "i32" : bits === 16 ? "i16" : "i8",
        Number(BigInt.asIntN(bits, value)),
      );
  }

  /** Counts a width or a precision as work, and refuses an absurd one before its text is made. */
  chargePadding(length: number): void {
    if (length > MOST_PADDING) {
      this.host.fail(
        "output",
        `A width or precision of ${length} is more than can be printed here.`,
      );
    }
    if (length > 0) this.host.charge(length);
  }
}
