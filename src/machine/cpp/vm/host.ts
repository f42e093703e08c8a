/** What the library's host functions see of a running program. */
import type { ProblemKind } from "../../../trace/outcome.ts";
import type { RunRequest } from "../../request.ts";

/** An address, with the block that it was made from. It may be used only within that block. */
export interface Pointer {
  block: number;
  address: number;
}

export const NULL_POINTER: Pointer = { block: 0, address: 0 };
export const isNull = ({ block, address }: Pointer): boolean => block === 0 && address === 0;
export const offsetBy = ({ block, address }: Pointer, bytes: number): Pointer => ({
  block,
  address: address + bytes,
});

/** Exactly `mantissa` × 2 ** `exponent`. Zeros, infinities and NaN are plain numbers. */
export type LongDouble = number | { mantissa: bigint; exponent: number };

/**
 * Arguments and results are converted by their IR types: `i64` is a bigint, a narrower integer is a
 * signed number (`i1` is 0 or 1), `float` and `double` are numbers, and `fp128` is a `LongDouble`.
 * A result may be a number for an `i64`, and a boolean for any integer.
 */
export type HostValue = number | bigint | boolean | Pointer | LongDouble;

/** It is given variadic arguments too. An unset argument is a fault before it is called. */
export type HostFunction = (...args: never[]) => HostValue | void;

/** One character for each byte, from U+0000 to U+00FF. */
export type ByteString = string;

/** Every access is checked, and ends the run with a fault if the program may not make it. */
export interface HostMemory {
  read(from: Pointer, length: number): ByteString;
  /** For a copy to a file, where padding is no fault. Unset bytes come as zeros. */
  readAny(from: Pointer, length: number): ByteString;
  /** Up to a zero byte, or to `most` bytes. */
  readString(from: Pointer, most?: number): ByteString;
  /** The text, and then zero bytes up to `length`: one, unless that is given. */
  writeString(to: Pointer, text: ByteString, length?: number): void;
  /** Adds no zero byte. */
  write(to: Pointer, bytes: ByteString): void;
  /** As `memmove`. Unset bytes stay unset. */
  copy(to: Pointer, from: Pointer, length: number): void;
  fill(to: Pointer, byte: number, length: number): void;
  load<Type extends keyof Scalars>(from: Pointer, type: Type): Scalars[Type];
  store<Type extends keyof Scalars>(to: Pointer, type: Type, value: Scalars[Type]): void;
  /** Using these bytes is out of bounds: they are a `vector`'s spare room. */
  markSpare(from: Pointer, length: number): void;
  /** Takes spare bytes back into use. */
  markUnset(from: Pointer, length: number): void;
  /** Zeroed, and never freed or leaked: for a `FILE`, or the result of `ctime`. */
  allocateStatic(length: number): Pointer;
}

export interface Scalars {
  i8: number;
  i16: number;
  i32: number;
  i64: bigint;
  float: number;
  double: number;
  fp128: LongDouble;
  ptr: Pointer;
}

export interface Host {
  request: RunRequest;
  memory: HostMemory;
  /** To the console. A character's UTF-8 bytes may come in separate calls. */
  print(bytes: ByteString): void;
  /** The next typed line, with its "\n", or nothing at the end of input. May end the run as `waiting`. */
  readLine(): ByteString | undefined;
  /** Counts work against the run's limit, in instructions. Memory accesses count themselves. */
  charge(work: number): void;
  /** The instructions run so far, which is the program's only clock. */
  readonly work: number;
  /** Of the call in progress, as the keys of `Scalars` name them. */
  readonly argumentTypes: readonly string[];
  /** Once the host function has returned, calls a function of the program that only throws. */
  throwWith(thrower: Pointer): void;
  /** As a program would print it. */
  addressOf(pointer: Pointer): bigint;
  /** Whether the program's own line will put anything but zero in the place that its call returns. */
  willWriteNonZero(): boolean;
  /** A read into this place has failed. `cause` follows "because", should it be used unset. */
  noteUnread(place: Pointer, cause: string): void;
  /** Ends the run with a problem on the program's own line. Code stands between backticks. */
  fail(kind: ProblemKind, message: string): never;
  /** Ends the run with an index outside a container, such as "vector", that lies at `container`. */
  failIndex(what: string, container: Pointer, index: bigint, size: bigint): never;
}

/** The C library and the streams, for one run. */
export interface Library {
  /** By symbol. */
  functions: Record<string, HostFunction>;
  /** The values of the pointer variables that the headers declare `extern`, such as `stdin`. */
  variables: Record<string, () => Pointer>;
  /** The text of each file that the program has written. */
  written(): Record<string, string>;
}
