import type { Types } from "../../debug/types.ts";
import type { FunctionBody, Instruction, Operand } from "../../ir/syntax.ts";
import { bitsOf, isAggregate, memberOf, scalarsOf, type IrType } from "../../ir/types.ts";
import type { LandingPad, Routine } from "../code.ts";
import type { Instrumenter } from "../observer.ts";
import { REGISTER } from "../registers.ts";
import type { Emitter, Label } from "./emitter.ts";
import { findPromotions, type Promotions } from "./promotion.ts";

/** What decoding needs to know of the whole program. */
export interface Linker {
  instrumenter?: Instrumenter;
  types: Types;
  /** The register of a constant, or the first of an aggregate's. */
  constant(from: Routine, operand: Operand): number;
  /** A string if the program has no such function, so that the host must. */
  callee(from: Routine, name: string): Routine | string;
  blockOf(from: Routine, operand: Operand): number;
}

const promotionsOf = new WeakMap<FunctionBody, Promotions>();

export const countOf = (type: IrType): number => (isAggregate(type) ? scalarsOf(type).length : 1);

/** The register `index` places after the first of an aggregate's. */
export const nth = (first: number, index: number): number =>
  first < 0 ? first - REGISTER * index : first + REGISTER * index;

/** How many scalars come before the member that `extractvalue` or `insertvalue` names. */
export function scalarsBefore({ operands: [{ type }], indexes = [] }: Instruction): number {
  let member = { type, offset: 0 };
  for (const index of indexes) {
    const inner = memberOf(member.type, index);
    member = { type: inner.type, offset: member.offset + inner.offset };
  }
  return scalarsOf(type).filter(({ offset }) => offset < member.offset).length;
}

/** One function's names, as it is decoded on its own or inlined into another. */
export class Scope {
  readonly emitter: Emitter;
  readonly linker: Linker;
  readonly routine: Routine;
  readonly body: FunctionBody;
  readonly promotions: Promotions;
  /** For an inlined function: where it was called, and what that call would do next. */
  caller?: { scope: Scope; result: number; after: Label; pad?: LandingPad };
  private readonly registers = new Map<string, number>();
  private readonly labels = new Map<string, Label & LandingPad>();

  constructor(emitter: Emitter, linker: Linker, routine: Routine) {
    this.emitter = emitter;
    this.linker = linker;
    this.routine = routine;
    this.body = routine.module.body(routine.definition);
    this.promotions = promotionsOf.get(this.body) ?? findPromotions(this.body, routine.isOwn);
    promotionsOf.set(this.body, this.promotions);
  }

  bind(name: string, register: number): void {
    this.registers.set(name, register);
  }

  /** Any block may turn out to be a landing pad. */
  label(name: string): Label & LandingPad {
    const label = this.labels.get(name) ?? { pc: -1, register: 0, catches: [] };
    this.labels.set(name, label);
    return label;
  }

  isPromoted(operand: Operand): boolean {
    return operand.kind === "local" && this.promotions.has(operand.name);
  }

  /** The only value that a promoted variable ever holds, if it has just one. */
  soleValue(operand: Operand): Operand | undefined {
    return operand.kind === "local" ? this.promotions.get(operand.name) : undefined;
  }

  /** The operand whose register already holds an instruction's result, so that it needs no row. */
  aliasOf({ opcode, operands, type }: Instruction): Operand | undefined {
    const [first] = operands;
    switch (opcode) {
      case "load":
        return this.soleValue(first);
      case "getelementptr":
        return operands.slice(1).every((index) => index.kind === "integer" && index.value === 0n)
          ? first
          : undefined;
      case "sext":
        return bitsOf(first.type) > 1 && bitsOf(type) <= 32 ? first : undefined;
      case "trunc":
      case "ptrtoint":
        return bitsOf(type) === 32 || bitsOf(type) === 64 ? first : undefined;
      case "inttoptr":
      case "bitcast":
      case "freeze":
      case "extractvalue":
        return first;
      default:
        return undefined;
    }
  }

  register(operand: Operand): number {
    return operand.kind === "local"
      ? this.named(operand.name)
      : this.linker.constant(this.routine, operand);
  }

  result({ name }: Instruction): number {
    return name === undefined ? this.emitter.discard : this.named(name);
  }

  private named(name: string): number {
    let register = this.registers.get(name);
    if (register !== undefined) return register;
    const definition = this.body.definitions.get(name);
    if (!definition) throw new ReferenceError(`${this.routine.symbol} has no %${name}.`);
    const alias = this.aliasOf(definition);
    if (!alias) register = this.emitter.registers(countOf(definition.type));
    else register = nth(this.register(alias), definition.indexes ? scalarsBefore(definition) : 0);
    this.registers.set(name, register);
    return register;
  }
}
