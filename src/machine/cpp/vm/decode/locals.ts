/** Gives a function's variables and temporaries their places in the frame. */
import { variableInfo } from "../../debug/info.ts";
import type { Instruction, Operand } from "../../ir/syntax.ts";
import { PTR, VOID, integer, type IrType } from "../../ir/types.ts";
import { Op, type Local } from "../code.ts";
import { constantOf } from "./accesses.ts";
import { ZERO } from "./emitter.ts";
import { isLifetimeMarker } from "./promotion.ts";
import type { Scope } from "./scope.ts";

const nameOf = (operand: Operand | undefined): string =>
  operand?.kind === "local" ? operand.name : "";

export class Locals {
  private readonly scope: Scope;
  /** By the name of the address. */
  private readonly variables = new Map<string, number>();
  private readonly scoped = new Set<string>();
  private readonly indexes = new Map<string, number>();

  constructor(scope: Scope) {
    this.scope = scope;
    if (!scope.routine.isOwn) return;
    for (const instruction of scope.body.blocks.flatMap((block) => block.instructions)) {
      const { operands, variable } = instruction;
      if (variable !== undefined) this.variables.set(nameOf(operands[0]), variable);
      else if (isLifetimeMarker(instruction)) this.scoped.add(nameOf(operands.at(-1)));
    }
  }

  private add(name: string, register: number, offset: number, size: number): number {
    const { routine, linker, emitter } = this.scope;
    const node = this.variables.get(name);
    const variable =
      node === undefined ? undefined : variableInfo(linker.types, routine.module.node(node));
    const local: Local = { kind: "local", routine, variable, register, offset, size };
    this.indexes.set(name, emitter.locals.length);
    return emitter.locals.push(local) - 1;
  }

  private place(name: string, register: number, type: IrType): void {
    const { emitter, routine } = this.scope;
    const offset = emitter.reserve(type);
    if (!routine.isOwn) return emitter.emit(Op.Address, register, ZERO, ZERO, offset);
    const index = this.add(name, register, offset, type.size);
    if (!this.scoped.has(name)) emitter.emit(Op.Begin, 0, ZERO, ZERO, index);
  }

  /** A struct that is passed by value arrives as a pointer to the caller's. */
  copyParameter(name: string, given: number, type: IrType): void {
    const { scope } = this;
    const register = scope.emitter.registers(1);
    scope.bind(name, register);
    this.place(name, register, type);
    scope.emitter.call({
      callee: "llvm.memcpy",
      registers: [register, given, scope.register(constantOf(type.size))],
      types: [PTR, PTR, integer(64)],
      resultType: VOID,
    });
  }

  allocate(instruction: Instruction): void {
    const { scope } = this;
    const { name = "", elementType = VOID, operands } = instruction;
    if (scope.promotions.has(name)) return;
    const register = scope.result(instruction);
    if (operands.length === 0) return this.place(name, register, elementType);
    const index = this.add(name, register, 0, elementType.size);
    const given = [operands[0], constantOf(index, 32)];
    const [registers, types] = [
      given.map((each) => scope.register(each)),
      given.map(({ type }) => type),
    ];
    scope.emitter.call({ callee: "stepbook.alloca", registers, types, resultType: PTR }, register);
  }

  mark(instruction: Instruction, isStart: boolean): void {
    const index = this.indexes.get(nameOf(instruction.operands.at(-1)));
    if (index !== undefined)
      this.scope.emitter.emit(isStart ? Op.Begin : Op.End, 0, ZERO, ZERO, index);
  }
}
