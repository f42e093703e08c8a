import { PTR, SIMPLE_TYPES, integer, type IrType } from "../ir/types.ts";
import { Row } from "./blocks.ts";
import type { CharArray } from "./char-arrays.ts";
import { Reading } from "./code.ts";
import type { Heap } from "./heap.ts";
import type { ByteString, HostMemory, Pointer, Scalars } from "./host.ts";
import { Byte, type Memory } from "./memory.ts";
import { REGISTER, Registers, UNSET } from "./registers.ts";
import { trap } from "./trap.ts";

/** Moving this many bytes counts as one instruction. */
const BYTES_PER_WORK = 16;
/** Holds an address, and then a value on its way to or from memory. */
const scratch = new Registers();

const typeOf = (name: keyof Scalars): IrType =>
  SIMPLE_TYPES[name] ?? integer(Number(name.slice(1)));

export function byteString(bytes: Uint8Array): ByteString {
  let text = "";
  for (let at = 0; at < bytes.length; at += 4096) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + 4096)) as string;
  }
  return text;
}

/** The array that the line in progress has passed, if a pointer lies in it, and where it starts. */
export type ArrayAround = (pointer: Pointer) => { array: CharArray; start: number } | undefined;

/** Memory as host functions use it. */
export class CheckedMemory implements HostMemory {
  private readonly memory: Memory;
  private readonly heap: Heap;
  private readonly charge: (work: number) => void;
  private readonly arrayAround: ArrayAround;

  constructor(
    memory: Memory,
    heap: Heap,
    charge: (work: number) => void,
    arrayAround: ArrayAround,
  ) {
    this.arrayAround = arrayAround;
    this.memory = memory;
    this.heap = heap;
    this.charge = charge;
  }

  private check({ block, address }: Pointer, length: number, isWrite: boolean): void {
    // A negative length is a huge one to C.
    this.memory.check(block, address, length < 0 ? Infinity : length, isWrite);
    this.charge(Math.ceil(length / BYTES_PER_WORK));
  }

  /** Spare room comes last in its block, so the last byte tells. */
  private checkInUse(pointer: Pointer, length: number, isWrite: boolean): void {
    this.check(pointer, length, isWrite);
    this.memory.checkInUse(pointer.block, pointer.address + length - 1, isWrite);
  }

  private requireSet(block: number, address: number): void {
    if (this.memory.shadow[address] === Byte.Set) return;
    this.memory.readUnset(block, address, 1, Reading.Value);
    trap({ is: "unset" });
  }

  read(from: Pointer, length: number): ByteString {
    if (length === 0) return "";
    this.check(from, length, false);
    const { block, address } = from;
    for (let at = address; at < address + length; at++) this.requireSet(block, at);
    return byteString(this.memory.bytes.subarray(address, address + length));
  }

  readAny(from: Pointer, length: number): ByteString {
    this.check(from, length, false);
    const { bytes, shadow } = this.memory;
    const span = bytes.subarray(from.address, from.address + length);
    return byteString(span.map((byte, at) => (shadow[from.address + at] === Byte.Set ? byte : 0)));
  }

  readString(from: Pointer, most = Infinity): ByteString {
    if (most === 0) return "";
    const { memory } = this;
    const { block, address } = from;
    memory.check(block, address, 1, false);
    const end = memory.blocks.column(block, Row.End);
    const around = this.arrayAround(from);
    let at = address;
    for (; at - address < most; at++) {
      if (around && at === around.start + around.array.length)
        trap({ is: "c-string", array: around.array });
      if (at === end) memory.check(block, at, 1, false);
      this.requireSet(block, at);
      if (memory.bytes[at] === 0) break;
    }
    this.charge(Math.ceil((at - address) / BYTES_PER_WORK));
    return byteString(memory.bytes.subarray(address, at));
  }

  writeString(to: Pointer, text: ByteString, length = text.length + 1): void {
    if (length === 0) return;
    const around = this.arrayAround(to);
    const needs = around ? to.address - around.start + length : 0;
    if (around && needs > around.array.length) trap({ is: "c-string", array: around.array, needs });
    // Before the padding is made, as `length` may be huge.
    this.memory.check(to.block, to.address, length, true);
    this.write(to, text.padEnd(length, "\0"));
  }

  write(to: Pointer, bytes: ByteString): void {
    if (bytes === "") return;
    this.checkInUse(to, bytes.length, true);
    const { memory } = this;
    for (let at = 0; at < bytes.length; at++) memory.bytes[to.address + at] = bytes.charCodeAt(at);
    memory.shadow.fill(Byte.Set, to.address, to.address + bytes.length);
    memory.wrote(to.block, to.address, bytes.length);
  }

  copy(to: Pointer, from: Pointer, length: number): void {
    if (length === 0) return;
    this.checkInUse(from, length, false);
    this.checkInUse(to, length, true);
    const { memory } = this;
    memory.bytes.copyWithin(to.address, from.address, from.address + length);
    memory.shadow.copyWithin(to.address, from.address, from.address + length);
    memory.wrote(to.block, to.address, length);
  }

  fill(to: Pointer, byte: number, length: number): void {
    if (length === 0) return;
    this.checkInUse(to, length, true);
    this.memory.bytes.fill(byte, to.address, to.address + length);
    this.memory.shadow.fill(Byte.Set, to.address, to.address + length);
    this.memory.wrote(to.block, to.address, length);
  }

  load<Type extends keyof Scalars>(from: Pointer, name: Type): Scalars[Type] {
    const type = typeOf(name);
    scratch.write(0, PTR, from);
    this.memory.load(scratch.ints, REGISTER, 0, type.size, Reading.Value);
    if (scratch.ints[REGISTER + UNSET]) trap({ is: "unset" });
    return scratch.read(REGISTER, type) as Scalars[Type];
  }

  store<Type extends keyof Scalars>(to: Pointer, name: Type, value: Scalars[Type]): void {
    const type = typeOf(name);
    scratch.write(0, PTR, to);
    scratch.write(REGISTER, type, value);
    this.memory.store(scratch.ints, 0, REGISTER, type.size);
  }

  private mark(from: Pointer, length: number, state: number): void {
    if (length === 0) return;
    this.check(from, length, true);
    this.memory.shadow.fill(state, from.address, from.address + length);
  }

  markSpare(from: Pointer, length: number): void {
    this.mark(from, length, Byte.Spare);
  }

  markUnset(from: Pointer, length: number): void {
    this.mark(from, length, Byte.Unset);
  }

  allocateStatic(length: number): Pointer {
    const pointer = this.heap.allocate(length, { kind: "runtime" });
    this.fill(pointer, 0, length);
    return pointer;
  }
}
