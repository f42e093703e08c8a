/** Where a stream's or a `FILE`'s bytes come from and go. Files have theirs in files.ts. */
import { byteString } from "../../vm/host-memory.ts";
import type { ByteString, Host } from "../../vm/host.ts";
import { END, type Source } from "../numbers/parse.ts";
import { Bytes, type Quota } from "./bytes.ts";

/** As in `ios_base`. */
export const Mode = { app: 1, ate: 2, binary: 4, in: 8, out: 16, trunc: 32 } as const;
/** As in `ios_base` and for `fseek`. */
export const Origin = { start: 0, current: 1, end: 2 } as const;

export interface StreamBuffer extends Source {
  /** Steps back, and changes the byte there if one is given. */
  putBack(byte?: number): boolean;
  /** How many bytes can be read with no wait. */
  available(): number;
  put(bytes: ByteString): boolean;
  flush(): void;
  /** The new position, or -1. `which` has `Mode.in`, `Mode.out` or both. */
  seek(offset: number, origin: number, which: number): number;
  close(): boolean;
}

export const positionFrom = (origin: number, current: number, length: number): number =>
  origin === Origin.start ? 0 : origin === Origin.current ? current : length;

/** Standard input, or standard output. It asks for a line only when a byte of it is wanted. */
export class ConsoleBuffer implements StreamBuffer {
  private text = "";
  private position = 0;
  private ended: boolean;
  private readonly host: Host;
  private readonly writes: boolean;

  constructor(host: Host, direction: "in" | "out") {
    this.host = host;
    this.ended = this.writes = direction === "out";
  }

  peek(): number {
    while (this.position === this.text.length) {
      const line = this.ended ? undefined : this.host.readLine();
      this.ended = line === undefined;
      if (line === undefined) return END;
      // The last byte stays, for `unget`.
      this.text = this.text.slice(-1) + line;
      this.position = this.text.length - line.length;
    }
    return this.text.charCodeAt(this.position);
  }

  take(): number {
    const byte = this.peek();
    if (byte !== END) this.position++;
    return byte;
  }

  putBack(byte?: number): boolean {
    if (byte !== undefined && byte !== this.text.charCodeAt(this.position - 1)) {
      this.host.charge(this.text.length - this.position);
      this.text = String.fromCharCode(byte) + this.text.slice(this.position);
      this.position = 1;
    }
    if (this.position === 0) return false;
    this.position--;
    return true;
  }

  put(bytes: ByteString): boolean {
    if (this.writes) this.host.print(bytes);
    return this.writes;
  }

  available = (): number => 0;
  flush = (): void => undefined;
  seek = (): number => -1;
  close = (): boolean => true;
}

/** Reading and writing each have a position of their own. */
export class StringBuffer implements StreamBuffer {
  private readAt = 0;
  private writeAt = 0;
  private readonly bytes: Bytes;
  private readonly quota: Quota;
  private readonly mode: number;

  constructor(quota: Quota, mode: number) {
    this.quota = quota;
    this.mode = mode;
    this.bytes = new Bytes(quota);
  }

  contents(): ByteString {
    return byteString(this.bytes.view());
  }

  replace(text: ByteString): void {
    this.bytes.clear();
    this.quota.check(text.length);
    this.bytes.write(0, text);
    this.readAt = 0;
    this.writeAt = this.mode & (Mode.ate | Mode.app) ? text.length : 0;
  }

  peek(): number {
    return this.mode & Mode.in ? this.bytes.at(this.readAt) : END;
  }

  take(): number {
    const byte = this.peek();
    if (byte !== END) this.readAt++;
    return byte;
  }

  putBack(byte?: number): boolean {
    if (this.readAt === 0) return false;
    if (byte !== undefined && byte !== this.bytes.at(this.readAt - 1)) {
      if (!(this.mode & Mode.out)) return false;
      this.bytes.write(this.readAt - 1, String.fromCharCode(byte));
    }
    this.readAt--;
    return true;
  }

  available(): number {
    return this.mode & Mode.in ? this.bytes.length - this.readAt : -1;
  }

  put(bytes: ByteString): boolean {
    if (!(this.mode & Mode.out)) return false;
    this.quota.check(this.writeAt + bytes.length - this.bytes.length);
    this.bytes.write(this.writeAt, bytes);
    this.writeAt += bytes.length;
    return true;
  }

  flush(): void {
    // Nothing is held back.
  }

  seek(offset: number, origin: number, which: number): number {
    const both = which & Mode.in && which & Mode.out;
    if ((which & this.mode) !== which || (both && origin === Origin.current)) return -1;
    const current = which & Mode.in ? this.readAt : this.writeAt;
    const position = positionFrom(origin, current, this.bytes.length) + offset;
    if (position < 0 || position > this.bytes.length) return -1;
    if (which & Mode.in) this.readAt = position;
    if (which & Mode.out) this.writeAt = position;
    return position;
  }

  close(): boolean {
    this.bytes.clear();
    return true;
  }
}
