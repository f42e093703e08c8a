/** Lays plain data out in a program's memory, as if the program's own `new` had made it. */
import { allFields } from "../debug/members.ts";
import type { CppType } from "../debug/types.ts";
import type { Allocator } from "../vm/blocks.ts";
import { byteString } from "../vm/host-memory.ts";
import { NULL_POINTER, offsetBy, type HostMemory, type Pointer } from "../vm/host.ts";
import type { Process } from "../vm/process.ts";
import { trap } from "../vm/trap.ts";
import { elementOfVector, isChar, isString, needsDestructor, scalarOf } from "./kinds.ts";

/** A `string` this short lies inside its object, whose last byte then holds its length. */
const SHORT_STRING = 15;
export const STRING_SIZE_BYTE = 23;
const IS_LONG = -(2n ** 63n);
export const COOKIE = 8;

const encoded = (text: string): string => `${byteString(new TextEncoder().encode(text))}\0`;

export class Builder {
  /** The type of each block's elements, by block. */
  readonly made = new Map<number, { type: CppType; isArray: boolean }>();
  private readonly process: Process;
  private readonly memory: HostMemory;
  private readonly pointers = new Map<unknown, Pointer>();
  /** Linked objects wait here, so that a long list needs no deep recursion. */
  private readonly pending: (() => void)[] = [];

  constructor(process: Process) {
    this.process = process;
    this.memory = process.host.memory;
  }

  /** A place of the caller's own, for an argument or a result. With no value it is unset. */
  temporary(type: CppType, value?: unknown): Pointer {
    // A pointer needs a place of its own, even if what it points to is of the same size.
    const known = type.kind !== "pointer" && typeof value === "object" && this.pointers.get(value);
    if (known && this.made.get(known.block)?.type.size === type.size) return known;
    const place = this.process.heap.allocate(type.size, { kind: "runtime" });
    this.made.set(place.block, { type, isArray: false });
    if (typeof value === "object" && value && type.kind === "record")
      this.pointers.set(value, place);
    if (value !== undefined) this.write(place, type, value);
    for (let next; (next = this.pending.pop());) next();
    return place;
  }

  private allocate(size: number, by: Allocator, isOwn: boolean): Pointer {
    return this.process.heap.allocate(size, { kind: "heap", by, isOwn });
  }

  private writeItems(start: Pointer, element: CppType, items: unknown[]): void {
    for (let index = 0; index < items.length; index++) {
      this.write(offsetBy(start, index * element.size), element, items[index]);
    }
  }

  private pointerTo(target: CppType, value: unknown): Pointer {
    if (value === null) return NULL_POINTER;
    const known = typeof value === "object" && this.pointers.get(value);
    if (known) return known;
    const text = typeof value === "string" && isChar(target) ? encoded(value) : undefined;
    const items = text ?? (Array.isArray(value) ? (value as unknown[]) : undefined);
    const cookie = items && needsDestructor(target) ? COOKIE : 0;
    const block = this.allocate(
      cookie + (items?.length ?? 1) * target.size,
      items ? "new[]" : "new",
      true,
    );
    const pointer = offsetBy(block, cookie);
    this.made.set(block.block, { type: target, isArray: items !== undefined });
    if (typeof value === "object") this.pointers.set(value, pointer);
    if (cookie) this.memory.store(block, "i64", BigInt(items?.length ?? 0));
    if (typeof items === "string") this.memory.write(pointer, items);
    else this.pending.push(() => this.writeItems(pointer, target, items ?? [value]));
    return pointer;
  }

  private writeString(place: Pointer, type: CppType, text: string): void {
    const { memory } = this;
    const bytes = encoded(text);
    memory.fill(place, 0, type.size);
    if (bytes.length - 1 <= SHORT_STRING) {
      memory.write(place, bytes);
      return memory.store(offsetBy(place, STRING_SIZE_BYTE), "i8", bytes.length - 1);
    }
    const buffer = this.allocate(bytes.length, "new", false);
    memory.write(buffer, bytes);
    memory.store(place, "ptr", buffer);
    memory.store(offsetBy(place, 8), "i64", BigInt(bytes.length - 1));
    memory.store(offsetBy(place, 16), "i64", IS_LONG + BigInt(bytes.length));
  }

  /** A `vector` is three pointers: to its start, to its end, and to the end of its room. */
  private writeVector(place: Pointer, element: CppType, items: unknown[]): void {
    const size = items.length * element.size;
    const start = size > 0 ? this.allocate(size, "new", false) : NULL_POINTER;
    this.writeItems(start, element, items);
    [0, size, size].forEach((offset, index) => {
      this.memory.store(offsetBy(place, 8 * index), "ptr", offsetBy(start, offset));
    });
  }

  private writeNumber(place: Pointer, type: CppType, value: unknown): void {
    const number = typeof value === "string" ? value.charCodeAt(0) : Number(value);
    const scalar = scalarOf(type);
    const isUnsigned = type.kind === "number" && type.encoding !== "signed";
    const wrap = isUnsigned ? BigInt.asUintN : BigInt.asIntN;
    if (
      scalar[0] === "i" &&
      (!Number.isInteger(number) || wrap(8 * type.size, BigInt(number)) !== BigInt(number))
    ) {
      const message = `The function is to be given ${number}, which does not fit in its \`${type.name}\`.`;
      trap({ is: "said", kind: "exception", message });
    }
    this.memory.store(place, scalar, scalar === "i64" ? BigInt(number) : number);
  }

  /** A hole stays unset, unless its type cannot be. */
  private write(place: Pointer, type: CppType, value: unknown): void {
    const element = elementOfVector(type);
    if (isString(type)) this.writeString(place, type, (value as string | undefined) ?? "");
    else if (element) this.writeVector(place, element, (value as unknown[] | undefined) ?? []);
    else if (type.kind === "record") {
      for (const { name, type: member, offset } of allFields(type)) {
        this.write(
          offsetBy(place, offset),
          member,
          (value as Record<string, unknown> | undefined)?.[name],
        );
      }
    } else if (type.kind === "array") {
      if (typeof value === "string") this.memory.write(place, encoded(value));
      else this.writeItems(place, type.element, Object.assign(new Array(type.length), value));
    } else if (value === undefined) return;
    else if (type.kind === "pointer")
      this.memory.store(place, "ptr", this.pointerTo(type.target, value));
    else this.writeNumber(place, type, value);
  }
}
