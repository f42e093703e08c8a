/** The program's bytes: globals, then the stack, then the heap. Each byte knows whether it was set. */
import { MEMORY_BYTES } from "../../limits.ts";
import { Blocks, Flag, Row } from "./blocks.ts";
import { Reading } from "./code.ts";
import type { Pointer } from "./host.ts";
import type { Observer } from "./observer.ts";
import { trap } from "./trap.ts";

/** What `shadow` holds for each byte. */
export const Byte = { Unset: 0, Set: 1, Spare: 2 } as const;
export const ALL_SET = 0x01010101;

/** As on Linux. */
export const STACK_BYTES = 8 * 2 ** 20;

/** What a memory begins with, unless its globals are large. */
const USUAL_BYTES = STACK_BYTES + 2 ** 21;

/** Those of the last run, zeroed. Making new ones takes several times as long as a short run. */
let spare: [bytes: Uint8Array, shadow: Uint8Array] | undefined;

export class Memory {
  readonly blocks = new Blocks();
  bytes: Uint8Array;
  shadow: Uint8Array;
  data: DataView;
  states: DataView;
  /** Where an unset value was last read, outside the library's own locals. */
  lastUnset?: Pointer;
  observer?: Observer;
  /** Told of each read of a tapped block. */
  onRead?: (address: number, length: number) => void;
  readonly stackStart: number;
  readonly heapStart: number;
  /** The lowest address that the stack has reached. */
  stackLow: number;
  private heapEnd: number;

  constructor(globalsEnd: number) {
    if (globalsEnd > MEMORY_BYTES) trap({ is: "limit", limit: "memory" });
    this.stackStart = globalsEnd;
    this.heapStart = globalsEnd + STACK_BYTES;
    this.stackLow = this.heapEnd = this.heapStart;
    const length = Math.max(USUAL_BYTES, this.heapStart + 2 ** 20);
    [this.bytes, this.shadow] = (length === USUAL_BYTES && spare) || [
      new Uint8Array(length),
      new Uint8Array(length),
    ];
    spare = undefined;
    this.data = new DataView(this.bytes.buffer);
    this.states = new DataView(this.shadow.buffer);
  }

  /** Hands its bytes on to the next run. Nothing may use it afterwards. */
  release(): void {
    if (this.bytes.length !== USUAL_BYTES) return;
    spare = [this.bytes, this.shadow];
    for (const each of spare) each.fill(0, 0, this.stackStart).fill(0, this.stackLow, this.heapEnd);
  }

  /** Makes room for the heap to reach `end`. */
  reserve(end: number): void {
    this.heapEnd = end;
    if (end <= this.bytes.length) return;
    const most = MEMORY_BYTES + STACK_BYTES;
    if (end > most) trap({ is: "limit", limit: "memory" });
    // Pages that are never touched cost nothing, so few large moves are the cheapest.
    const length = end > most / 8 ? most : most / 8;
    const [bytes, shadow] = [new Uint8Array(length), new Uint8Array(length)];
    bytes.set(this.bytes);
    shadow.set(this.shadow);
    [this.bytes, this.shadow] = [bytes, shadow];
    [this.data, this.states] = [new DataView(bytes.buffer), new DataView(shadow.buffer)];
  }

  canReach(block: number, address: number, length: number): boolean {
    const { blocks } = this;
    return (
      blocks.isAlive(block) &&
      address >= blocks.column(block, Row.Start) &&
      address + length <= blocks.column(block, Row.End)
    );
  }

  check(block: number, address: number, length: number, isWrite: boolean): void {
    const isLocked = isWrite && this.blocks.column(block, Row.Flags) & Flag.ReadOnly;
    if (isLocked || !this.canReach(block, address, length)) {
      trap({ is: "access", pointer: { block, address }, length, isWrite });
    }
    if (!isWrite && this.blocks.column(block, Row.Flags) & Flag.Tapped)
      this.onRead?.(address, length);
  }

  /** A `vector`'s spare room is inside its block, so `check` lets it through. */
  checkInUse(block: number, address: number, isWrite: boolean): void {
    if (this.shadow[address] === Byte.Spare)
      trap({ is: "spare", pointer: { block, address }, isWrite });
  }

  /** Call after each checked write. */
  wrote(block: number, address: number, length: number): void {
    if (this.blocks.column(block, Row.Flags) & Flag.Watched) {
      this.observer?.wrote(block, address, length);
    }
  }

  /** For a read of bytes that are not all set: which are unset, as a register holds that. */
  readUnset(block: number, address: number, length: number, reading: number): number {
    let unset = 0;
    for (let byte = 0; byte < Math.min(length, 8); byte++) {
      this.checkInUse(block, address + byte, false);
      if (this.shadow[address + byte] === Byte.Unset) unset |= 1 << (8 * (byte & 3) + (byte >> 2));
    }
    if (reading === Reading.Value && this.blocks.originOf(block))
      this.lastUnset = { block, address };
    return reading === Reading.BitField ? 0 : unset;
  }

  /** Reads an integer of any size, or a `long double`, into the register at `to`. */
  load(ints: Int32Array, to: number, from: number, length: number, reading: number): void {
    const [address, block] = [ints[from], ints[from + 1]];
    this.check(block, address, length, false);
    let [low, high, isSet] = [0, 0, true];
    for (let byte = length - 1; byte >= 0; byte--) {
      // The top byte carries the sign.
      const bits =
        byte === length - 1 ? this.data.getInt8(address + byte) : this.bytes[address + byte];
      if (byte < 4) low = (low << 8) | bits;
      else high = (high << 8) | bits;
      isSet &&= this.shadow[address + byte] === Byte.Set;
    }
    ints[to] = low;
    ints[to + 1] = length > 4 ? high : low >> 31;
    ints[to + 2] = isSet ? 0 : this.readUnset(block, address, length, reading);
    if (length > 8) ints[to + 3] = this.data.getInt32(address + 8, true);
  }

  store(ints: Int32Array, to: number, from: number, length: number): void {
    const [address, block] = [ints[to], ints[to + 1]];
    this.check(block, address, length, true);
    this.checkInUse(block, address, true);
    for (let byte = 0; byte < length; byte++) {
      const word = byte < 8 ? ints[from + (byte >> 2)] : byte < 12 ? ints[from + 3] : 0;
      this.bytes[address + byte] = word >> (8 * (byte & 3));
    }
    this.shadow.fill(ints[from + 2] ? Byte.Unset : Byte.Set, address, address + length);
    this.wrote(block, address, length);
  }

  /** Unchecked. */
  pointerAt(address: number): Pointer {
    const { data } = this;
    return { block: data.getInt32(address + 4, true), address: data.getInt32(address, true) };
  }

  /** As a program would print it: in the ranges that Linux uses. */
  addressOf({ block, address }: Pointer): bigint {
    if (block === 0) return BigInt(address >>> 0);
    if (address < this.stackStart) return BigInt(0x400000 + address);
    if (address < this.heapStart) return BigInt(0x7ffe_e400_0000 + address - this.heapStart);
    return BigInt(0x5581_c2a0_0000 + address - this.heapStart);
  }
}
