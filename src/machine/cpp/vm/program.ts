import type { IrModule } from "../ir/module.ts";
import type { Operand } from "../ir/syntax.ts";
import { scalarsOf } from "../ir/types.ts";
import type { Code, Routine } from "./code.ts";
import { decodeRoutine } from "./decode/decoder.ts";
import type { Linker } from "./decode/scope.ts";
import { NULL_POINTER, offsetBy, type HostValue, type Pointer } from "./host.ts";
import { Link } from "./link.ts";
import { fromQuadruple } from "./long-double.ts";
import type { Instrumenter } from "./observer.ts";
import { CONSTANT_SPACE, REGISTER, Registers } from "./registers.ts";
import { trap } from "./trap.ts";

const doubleBits = new DataView(new ArrayBuffer(8));

function realOf(text: string): HostValue {
  if (text.startsWith("0xL")) return fromQuadruple(text.slice(3));
  if (!text.startsWith("0x")) return Number(text);
  doubleBits.setBigUint64(0, BigInt(text));
  return doubleBits.getFloat64(0);
}

function flattened(operand: Operand): Operand[] {
  if (operand.kind === "aggregate") return operand.members.flatMap(flattened);
  if (operand.kind !== "zero") return [operand];
  return scalarsOf(operand.type).map(({ type }) => ({ kind: "zero", type }));
}

/** A linked program and its decoded functions. It can be run many times, one run after another. */
export class Program implements Linker {
  readonly link: Link;
  readonly instrumenter?: Instrumenter;
  readonly registers = new Registers();
  /** By a text of the value. The first register holds zero. */
  private readonly constants = new Map<string, number>();
  private constantsEnd = REGISTER;

  constructor(modules: IrModule[], instrumenter?: Instrumenter) {
    this.link = new Link(modules);
    this.instrumenter = instrumenter;
  }

  get types(): Link["types"] {
    return this.link.types;
  }

  codeOf(routine: Routine): Code {
    return (routine.code ??= decodeRoutine(this, routine));
  }

  callee({ module }: Routine, name: string): Routine | string {
    return this.link.callee(module, name);
  }

  blockOf({ module }: Routine, operand: Operand): number {
    return this.pointerOf(module, operand).block;
  }

  pointerOf(module: IrModule, operand: Operand): Pointer {
    if (operand.kind === "global") return this.link.addressOf(module, operand.name);
    if (operand.kind === "offset")
      return offsetBy(this.pointerOf(module, operand.base), operand.bytes);
    if (operand.kind !== "integer") return NULL_POINTER;
    return {
      block: Number(operand.value >> 32n),
      address: Number(BigInt.asIntN(32, operand.value)),
    };
  }

  /** Puts a scalar constant in the register at `at`. */
  writeConstant(at: number, module: IrModule, operand: Operand): void {
    const { registers } = this;
    registers.ints.fill(0, at, at + REGISTER);
    if (operand.kind === "real") registers.write(at, operand.type, realOf(operand.text));
    else if (operand.kind === "integer") registers.longs[at >> 1] = operand.value;
    else
      ({ address: registers.ints[at], block: registers.ints[at + 1] } = this.pointerOf(
        module,
        operand,
      ));
  }

  constant({ module }: Routine, operand: Operand): number {
    const scalars = flattened(operand);
    const start = this.constantsEnd;
    const end = start + REGISTER * scalars.length;
    if (end >= CONSTANT_SPACE) trap({ is: "limit", limit: "memory" });
    scalars.forEach((scalar, index) =>
      this.writeConstant(start + REGISTER * index, module, scalar),
    );
    const key = this.registers.ints.subarray(start, end).join();
    const known = this.constants.get(key);
    if (known !== undefined) return known;
    this.constants.set(key, ~start);
    this.constantsEnd = end;
    return ~start;
  }
}
