/** Run-time type information, as the Itanium C++ ABI lays it out. A type is its `type_info`'s block. */
import type { Operand } from "../ir/syntax.ts";
import {
  NULL_POINTER,
  isNull,
  offsetBy,
  type HostMemory,
  type Pointer,
  type Scalars,
} from "./host.ts";
import type { Program } from "./program.ts";

interface Base {
  type: number;
  /** For a virtual base: where in the virtual table its offset is kept. */
  offset: number;
  isVirtual: boolean;
}

export class Rtti {
  private readonly program: Program;
  private readonly memory: HostMemory;

  constructor(program: Program, memory: HostMemory) {
    this.program = program;
    this.memory = memory;
  }

  mangledName(type: number): string {
    return this.program.link.globalAt(type)?.definition.name.slice("_ZTI".length) ?? "";
  }

  named(mangled: string): number | undefined {
    return this.program.link.global(undefined, `_ZTI${mangled}`)?.pointer.block;
  }

  private membersOf(type: number): { members: Operand[]; blockOf(member: Operand): number } {
    const global = this.program.link.globalAt(type);
    const initial = global?.definition.initial;
    return {
      members: initial?.kind === "aggregate" ? initial.members : [],
      blockOf: (member) => (global ? this.program.pointerOf(global.module, member).block : 0),
    };
  }

  private publicBases(type: number): Base[] {
    const { members, blockOf } = this.membersOf(type);
    if (members.length === 3) return [{ type: blockOf(members[2]), offset: 0, isVirtual: false }];
    const bases: Base[] = [];
    for (let at = 4; at + 1 < members.length; at += 2) {
      const word = members[at + 1];
      const flags = word.kind === "integer" ? Number(word.value) : 0;
      if (flags & 2)
        bases.push({ type: blockOf(members[at]), offset: flags >> 8, isVirtual: (flags & 1) > 0 });
    }
    return bases;
  }

  /** The part of an object of type `from` that has type `to`, if it has one. */
  upcast(object: Pointer, from: number, to: number): Pointer | undefined {
    if (from === to) return object;
    for (const { type, offset, isVirtual } of this.publicBases(from)) {
      const distance =
        isVirtual && !isNull(object) ? Number(this.inTable(object, offset, "i64")) : offset;
      const found = this.upcast(isNull(object) ? object : offsetBy(object, distance), type, to);
      if (found) return found;
    }
    return undefined;
  }

  /** What a handler for type `wanted` is given, if it catches this exception. */
  caughtAs(object: Pointer, thrown: number, wanted: number): Pointer | undefined {
    const [from, to] = [this.mangledName(thrown), this.mangledName(wanted)];
    if (from === "Dn" && to[0] === "P") return NULL_POINTER;
    if (from[0] !== "P") return this.upcast(object, thrown, wanted);
    if (to[0] !== "P" || (from[1] === "K" && to[1] !== "K")) return undefined;
    const pointer = this.memory.load(object, "ptr");
    const [fromTarget, toTarget] = [from, to].map((name) => name.replace(/^PK?/, ""));
    if (fromTarget === toTarget || toTarget === "v") return pointer;
    const [derived, base] = [this.named(fromTarget), this.named(toTarget)];
    return derived && base ? this.upcast(pointer, derived, base) : undefined;
  }

  /** An entry of an object's virtual table. */
  inTable<Type extends "i64" | "ptr">(object: Pointer, offset: number, type: Type): Scalars[Type] {
    return this.memory.load(offsetBy(this.memory.load(object, "ptr"), offset), type);
  }

  dynamicCast(object: Pointer, to: number): Pointer {
    const whole = offsetBy(object, Number(this.inTable(object, -16, "i64")));
    return this.upcast(whole, this.inTable(object, -8, "ptr").block, to) ?? NULL_POINTER;
  }
}
