/** Reads a program's values out as plain data, with their sharing and cycles. What is unset is a hole. */
import { allFields } from "../debug/members.ts";
import type { CppType } from "../debug/types.ts";
import { bytesOf } from "../vm/console.ts";
import { isNull, offsetBy, type LongDouble, type Pointer } from "../vm/host.ts";
import { toNumber } from "../vm/long-double.ts";
import type { Process } from "../vm/process.ts";
import { Trap } from "../vm/trap.ts";
import { COOKIE, STRING_SIZE_BYTE } from "./builder.ts";
import {
  elementOfVector,
  isChar,
  isStandard,
  isString,
  isStruct,
  needsDestructor,
  scalarOf,
} from "./kinds.ts";

/** Stands for what a pointer led to before it was freed, or ended. */
export const DANGLING = "[dangling pointer]";

const decoded = (bytes: string): string => new TextDecoder().decode(bytesOf(bytes));

export class Copier {
  private readonly process: Process;
  private readonly copies = new Map<string, object>();
  private readonly pending: (() => void)[] = [];

  constructor(process: Process) {
    this.process = process;
  }

  copy(place: Pointer, type: CppType): unknown {
    return this.finished(this.read(place, type));
  }

  /** What a pointer leads to: one value, or an array of `length` or else to the end of its block. */
  follow(pointer: Pointer, target: CppType, length?: number): unknown {
    return this.finished(this.pointee(pointer, target, length));
  }

  private finished(value: unknown): unknown {
    for (let next; (next = this.pending.pop());) next();
    return value;
  }

  private shared<Copy extends object>(key: string, copy: Copy, fill: (copy: Copy) => void): object {
    const known = this.copies.get(key);
    if (known) return known;
    this.copies.set(key, copy);
    this.pending.push(() => fill(copy));
    return copy;
  }

  private items(start: Pointer, element: CppType, length: number): object {
    return this.shared(
      `${start.block} ${start.address} ${element.size} ${length}`,
      new Array<unknown>(length),
      (array) => {
        for (let index = 0; index < length; index++) {
          const item = this.read(offsetBy(start, index * element.size), element);
          if (item !== undefined) array[index] = item;
        }
      },
    );
  }

  private pointee(pointer: Pointer, target: CppType, length?: number): unknown {
    const { blocks } = this.process.memory;
    if (isNull(pointer)) return null;
    if (!this.process.memory.canReach(pointer.block, pointer.address, 0)) return DANGLING;
    if (target.size === 0) return undefined;
    const origin = blocks.originOf(pointer.block);
    const offset = pointer.address - blocks.startOf(pointer.block);
    const room = Math.floor((blocks.sizeOf(pointer.block) - offset) / target.size);
    const isAtStart = offset === 0 || (offset === COOKIE && needsDestructor(target));
    const isArray = origin?.kind === "heap" ? origin.by !== "new" : room > 1;
    if (length === undefined && !(isArray && isAtStart)) return this.read(pointer, target);
    return this.items(pointer, target, Math.max(0, Math.min(length ?? room, room)));
  }

  private read(place: Pointer, type: CppType): unknown {
    try {
      return this.readChecked(place, type);
    } catch (error) {
      if (error instanceof Trap) return error.reason.is === "access" ? DANGLING : undefined;
      throw error;
    }
  }

  private readChecked(place: Pointer, type: CppType): unknown {
    const { memory } = this.process.host;
    const element = elementOfVector(type);
    if (isString(type)) {
      const short = memory.load(offsetBy(place, STRING_SIZE_BYTE), "i8");
      if (short >= 0) return decoded(memory.read(place, short));
      return decoded(
        memory.read(memory.load(place, "ptr"), Number(memory.load(offsetBy(place, 8), "i64"))),
      );
    }
    if (element) {
      const [start, end] = [0, 8].map((offset) => memory.load(offsetBy(place, offset), "ptr"));
      const length = (end.address - start.address) / element.size;
      return length === 0 ? [] : this.items(start, element, length);
    }
    if (isStruct(type) || isStandard(type, "pair")) {
      return this.shared(
        `${place.block} ${place.address} ${type.size}`,
        {} as Record<string, unknown>,
        (object) => {
          for (const field of allFields(type))
            object[field.name] = this.read(offsetBy(place, field.offset), field.type);
        },
      );
    }
    if (type.kind === "array") return this.items(place, type.element, type.length ?? 0);
    if (type.kind === "reference") return this.read(memory.load(place, "ptr"), type.target);
    if (type.kind === "pointer") {
      const pointer = memory.load(place, "ptr");
      const isText = isChar(type.target) && !isNull(pointer);
      return isText ? decoded(memory.readString(pointer)) : this.pointee(pointer, type.target);
    }
    if (type.kind !== "number" && type.kind !== "enum")
      return type.size > 0 ? `[${type.name}]` : undefined;
    return this.number(memory.load(place, scalarOf(type)) as bigint | LongDouble, type);
  }

  private number(value: bigint | LongDouble, type: CppType): unknown {
    const encoding = type.kind === "number" ? type.encoding : "signed";
    if (typeof value === "object" || encoding === "float") return toNumber(value as LongDouble);
    if (encoding === "bool") return value !== 0;
    if (encoding === "char") return String.fromCharCode(Number(value) & 0xff);
    const whole = encoding === "unsigned" ? BigInt.asUintN(8 * type.size, BigInt(value)) : value;
    return Number.isSafeInteger(Number(whole)) ? Number(whole) : whole;
  }
}
