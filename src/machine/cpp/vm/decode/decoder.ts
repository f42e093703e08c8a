/** Turns a function's IR into rows for the interpreter. */
import { locationOf } from "../../debug/info.ts";
import { calleeOf, type BasicBlock, type Instruction, type Operand } from "../../ir/syntax.ts";
import { VOID, bitsOf, isAggregate, scalarsOf, type IrType } from "../../ir/types.ts";
import { Op, type Call, type Code, type LandingPad, type Routine } from "../code.ts";
import type { Probes } from "../observer.ts";
import { trap, type Reason } from "../trap.ts";
import { constantOf, decodeAddress, decodeLoad, decodeStore } from "./accesses.ts";
import { Emitter, ZERO } from "./emitter.ts";
import { shouldInline } from "./inlining.ts";
import { decodeIntrinsic } from "./intrinsics.ts";
import { Locals } from "./locals.ts";
import { Scope, countOf, nth, type Linker } from "./scope.ts";
import { compare, decodeValue, move } from "./values.ts";

const TYPE_SUFFIXES = /(\.[pif]\d+)+$/;
const isTooWide = (type: IrType): boolean => type.kind === "integer" && bitsOf(type) > 64;
/** What Clang leaves of a calculation on constants whose result is undefined, such as `(int)1e10`. */
const isUndefined = (operand: Operand): boolean =>
  operand.kind === "zero" &&
  !!operand.isPoison &&
  !isAggregate(operand.type) &&
  operand.type.kind !== "ptr";

class Decoder {
  private readonly scope: Scope;
  private readonly emitter: Emitter;
  private readonly locals: Locals;
  private readonly probes?: Probes;
  private readonly blocks: Map<string, BasicBlock>;
  private block: BasicBlock;
  /** The label of the block that follows in the rows, to which no jump is needed. */
  private following?: string;

  constructor(scope: Scope) {
    const { routine, linker, body } = scope;
    this.scope = scope;
    this.emitter = scope.emitter;
    this.locals = new Locals(scope);
    this.probes = linker.instrumenter?.(routine, body);
    this.blocks = new Map(body.blocks.map((block) => [block.label, block]));
    this.block = body.blocks[0];
  }

  /** `given` are the registers of the arguments. */
  decode(given: number[]): void {
    const { scope, emitter } = this;
    const { routine, body } = scope;
    this.enterSite(body.blocks[0].instructions[0]);
    body.parameters.forEach(({ name, byValue }, index) => {
      if (byValue) this.locals.copyParameter(name, given[index], byValue);
      else scope.bind(name, given[index]);
    });
    body.blocks.forEach((block, index) => {
      [this.block, this.following] = [block, body.blocks[index + 1]?.label];
      scope.label(block.label).pc = emitter.pc;
      for (const instruction of block.instructions) {
        this.enterSite(instruction);
        if (instruction.opcode === "landingpad") this.land(instruction);
        this.probe(this.probes?.before.get(instruction));
        if (routine.isOwn && instruction.opcode === "br") this.checkDelete(instruction);
        this.instruction(instruction);
        this.probe(this.probes?.after.get(instruction));
        if (instruction.opcode === "call" && instruction.targets.length > 0) {
          this.goTo(instruction.targets[0]);
        }
      }
    });
  }

  private enterSite(instruction: Instruction): void {
    const { routine } = this.scope;
    if (!routine.isOwn) return;
    const location = locationOf(routine.module, instruction);
    this.emitter.site = { routine, instruction, location, isInlined: false };
  }

  private probe(probe: number | undefined): void {
    if (probe !== undefined) this.emitter.emit(Op.Probe, 0, ZERO, ZERO, probe);
  }

  private stop(reason: Reason): void {
    this.emitter.compute(() => trap(reason), this.emitter.discard, ZERO);
  }

  private instruction(instruction: Instruction): void {
    const { scope } = this;
    const { opcode, operands, targets, type } = instruction;
    if (isTooWide(type) || operands.some((operand) => isTooWide(operand.type))) {
      return this.stop({ is: "unsupported", name: "__int128" });
    }
    if (opcode !== "phi" && operands.some(isUndefined)) this.stop({ is: "undefined-constant" });
    if (scope.aliasOf(instruction)) return;
    switch (opcode) {
      case "alloca":
        return this.locals.allocate(instruction);
      case "load":
        return decodeLoad(scope, instruction);
      case "store":
        return decodeStore(scope, instruction);
      case "getelementptr":
        return decodeAddress(scope, instruction);
      case "call":
        return this.call(instruction);
      case "br":
        return operands[0]
          ? this.branch(scope.register(operands[0]), targets)
          : this.goTo(targets[0]);
      case "switch":
        return this.choose(instruction);
      case "ret":
        return this.leave(operands[0]);
      case "resume":
        return this.emitter.call(this.callOf("stepbook.resume", operands, VOID));
      case "unreachable":
        return this.stop({ is: "unreachable" });
      case "unsupported":
        return this.stop({ is: "unsupported", name: instruction.predicate ?? "" });
      case "declare":
      case "phi":
      case "landingpad":
        return;
      default:
        return decodeValue(scope, instruction);
    }
  }

  private phisOf(target: string): Instruction[] {
    const instructions = this.blocks.get(target)?.instructions ?? [];
    return instructions.slice(
      0,
      instructions.findIndex(({ opcode }) => opcode !== "phi"),
    );
  }

  /** Clang's phis never feed each other within a block, so they can be set one by one. */
  private goTo(target: string, mayFallThrough = true): void {
    const { scope } = this;
    for (const phi of this.phisOf(target)) {
      const value = phi.operands[phi.targets.indexOf(this.block.label)];
      if (isUndefined(value)) this.stop({ is: "undefined-constant" });
      move(scope, scope.result(phi), value);
    }
    if (!mayFallThrough || target !== this.following) {
      this.emitter.jump(Op.Jump, scope.label(target));
    }
  }

  private goToIf(op: number, condition: number, target: string): void {
    const { emitter } = this;
    if (this.phisOf(target).length === 0)
      return emitter.jump(op, this.scope.label(target), condition);
    const otherwise = { pc: -1 };
    emitter.jump(op === Op.JumpIf ? Op.JumpUnless : Op.JumpIf, otherwise, condition);
    this.goTo(target, false);
    otherwise.pc = emitter.pc;
  }

  private branch(condition: number, [ifTrue, ifFalse]: string[]): void {
    const isTrueNext = ifTrue === this.following;
    this.goToIf(isTrueNext ? Op.JumpUnless : Op.JumpIf, condition, isTrueNext ? ifFalse : ifTrue);
    this.goTo(isTrueNext ? ifTrue : ifFalse);
  }

  private choose({ operands: [value, ...cases], targets }: Instruction): void {
    const isMatch = this.emitter.registers(1);
    cases.forEach((constant, index) => {
      compare(this.scope, isMatch, "eq", [value, constant]);
      this.goToIf(Op.JumpIf, isMatch, targets[index + 1]);
    });
    this.goTo(targets[0]);
  }

  private leave(value: Operand | undefined): void {
    const { scope, emitter } = this;
    const { caller } = scope;
    if (!caller) {
      const count = value ? countOf(value.type) : 0;
      return emitter.emit(Op.Return, 0, value && scope.register(value), ZERO, count);
    }
    if (value) move(scope, caller.result, value);
    if (this.following !== undefined) emitter.jump(Op.Jump, caller.after);
  }

  private land(instruction: Instruction): void {
    const { scope } = this;
    const pad = scope.label(this.block.label);
    pad.register = scope.result(instruction);
    pad.catches = instruction.operands.map((type) => scope.linker.blockOf(scope.routine, type));
    this.emitter.emit(Op.Land, 0);
  }

  /** `delete` runs destructors first, and they would meet a bad pointer with a less helpful fault. */
  private checkDelete({ operands: [condition], targets }: Instruction): void {
    if (!targets[1]?.startsWith("delete.notnull") || condition.kind !== "local") return;
    const pointer = this.scope.body.definitions.get(condition.name)?.operands[0];
    const first = this.blocks.get(targets[1])?.instructions[0];
    // An array of objects has its length just before it.
    const [, back] = first?.opcode === "getelementptr" ? first.operands : [];
    const cookie = back?.kind === "integer" && back.value < 0n ? -Number(back.value) : 0;
    const isArray = cookie > 0 || (first && calleeOf(first)?.startsWith("_Zda"));
    if (!pointer) return;
    const given = [pointer, constantOf(cookie, 32), constantOf(isArray ? 1 : 0, 32)];
    this.emitter.call(this.callOf("stepbook.checkDelete", given, VOID));
  }

  private callOf(
    callee: Call["callee"],
    given: Operand[],
    resultType: IrType,
    pad?: LandingPad,
  ): Call {
    const registers = given.flatMap((operand) => {
      const first = this.scope.register(operand);
      return scalarsOf(operand.type).map((_, index) => nth(first, index));
    });
    const types = given.flatMap(({ type }) => scalarsOf(type).map((scalar) => scalar.type));
    return { callee, registers, types, resultType, pad };
  }

  private call(instruction: Instruction): void {
    const { scope, emitter } = this;
    const [pointer, ...given] = instruction.operands;
    let name = calleeOf(instruction);
    if (name?.startsWith("llvm.")) {
      name = name.replace(TYPE_SUFFIXES, "");
      if (name.startsWith("llvm.lifetime"))
        return this.locals.mark(instruction, name.endsWith("start"));
      if (decodeIntrinsic(scope, name.slice("llvm.".length), instruction)) return;
    }
    const callee = name === undefined ? undefined : scope.linker.callee(scope.routine, name);
    const [, unwind] = instruction.targets;
    const pad = unwind === undefined ? scope.caller?.pad : scope.label(unwind);
    const result = scope.result(instruction);
    if (typeof callee !== "object" || !shouldInline(scope, callee)) {
      const call = this.callOf(callee, given, instruction.type, pad);
      return emitter.call(call, result, callee ? ZERO : scope.register(pointer));
    }
    const inner = new Scope(emitter, scope.linker, callee);
    const { site } = emitter;
    inner.caller = { scope, result, after: { pc: -1 }, pad };
    emitter.site = site && { ...site, isInlined: true };
    new Decoder(inner).decode(given.map((operand) => scope.register(operand)));
    inner.caller.after.pc = emitter.pc;
    emitter.site = site;
  }
}

export function decodeRoutine(linker: Linker, routine: Routine): Code {
  const types = routine.module.body(routine.definition).parameters.map(({ type }) => type);
  const emitter = new Emitter(types);
  const scope = new Scope(emitter, linker, routine);
  let count = 0;
  new Decoder(scope).decode(types.map((type) => nth(0, (count += countOf(type)) - countOf(type))));
  return emitter.finish((operand) => scope.register(operand));
}
