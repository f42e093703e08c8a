import { bytesOf } from "../../vm/console.ts";
import type { ByteString } from "../../vm/host.ts";

/** Counts the bytes that the host holds for a program, outside the program's own memory. */
export class Quota {
  used = 0;
  private readonly limit: number;
  private readonly refuse: () => never;

  constructor(limit: number, refuse: () => never) {
    this.limit = limit;
    this.refuse = refuse;
  }

  /** Ends the run unless there is room for so many more. */
  check(bytes: number): void {
    if (bytes > 0 && this.used + bytes > this.limit) this.refuse();
  }

  take(bytes: number): void {
    this.check(bytes);
    this.used += bytes;
  }
}

/** The contents of a file or a string stream. */
export class Bytes {
  length: number;
  private data: Uint8Array;
  private readonly quota: Quota;

  constructor(quota: Quota, data = new Uint8Array(0)) {
    this.quota = quota;
    this.data = data;
    this.length = data.length;
  }

  /** -1 past the end. */
  at(position: number): number {
    return position < this.length ? (this.data[position] ?? -1) : -1;
  }

  /** A gap before `position` is filled with zeros. The caller has checked the quota. */
  write(position: number, bytes: ByteString): void {
    const end = position + bytes.length;
    if (end > this.data.length) {
      const larger = new Uint8Array(Math.max(end, this.data.length * 2, 64));
      larger.set(this.data);
      this.data = larger;
    }
    for (let i = 0; i < bytes.length; i++) this.data[position + i] = bytes.charCodeAt(i);
    this.quota.used += Math.max(0, end - this.length);
    this.length = Math.max(end, this.length);
  }

  clear(): void {
    this.quota.used -= this.length;
    this.data = new Uint8Array(0);
    this.length = 0;
  }

  view(): Uint8Array {
    return this.data.subarray(0, this.length);
  }
}

export const decoded = (bytes: Uint8Array): string =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

/** A program's UTF-8, such as a file's name, as text. */
export const textOf = (bytes: ByteString): string => decoded(bytesOf(bytes));
