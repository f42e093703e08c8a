/** Loads, stores and addresses. */
import { calleeOf, type FunctionBody, type Instruction, type Operand } from "../../ir/syntax.ts";
import { bitsOf, integer, memberOf, scalarsOf, type IrType } from "../../ir/types.ts";
import { Op, Reading } from "../code.ts";
import { ZERO, type Emitter } from "./emitter.ts";
import { nth, type Scope } from "./scope.ts";

const LOADS: Record<number, number | undefined> = { 1: Op.Load8, 4: Op.Load32, 8: Op.Load64 };
const STORES: Record<number, number | undefined> = { 1: Op.Store8, 4: Op.Store32, 8: Op.Store64 };

const bytesOf = (type: IrType): number => Math.ceil(bitsOf(type) / 8);

export const constantOf = (value: number, bits = 64): Operand => ({
  kind: "integer",
  type: integer(bits),
  value: BigInt(value),
});

function offsetFrom(emitter: Emitter, pointer: number, bytes: number): number {
  if (bytes === 0) return pointer;
  const moved = emitter.registers(1);
  emitter.emit(Op.Offset, moved, pointer, ZERO, bytes);
  return moved;
}

function load(emitter: Emitter, d: number, from: number, size: number, reading: number): void {
  const op = LOADS[size];
  emitter.emit(op ?? Op.Load, d, from, op ? ZERO : size, reading);
}

const keptIn = new WeakMap<FunctionBody, Set<Instruction | undefined>>();

/** The loads that only keep a bit-field's neighbours while it is set: `load`, `and`, `or`, `store`. */
function neighbourLoads(body: FunctionBody): Set<Instruction | undefined> {
  const source = (instruction: Instruction | undefined): Instruction | undefined => {
    const operand = instruction?.operands[0];
    return operand?.kind === "local" ? body.definitions.get(operand.name) : undefined;
  };
  let loads = keptIn.get(body);
  if (loads) return loads;
  const merges = [...body.definitions.values()].filter(({ name }) => name?.startsWith("bf.set"));
  keptIn.set(body, (loads = new Set(merges.map((merge) => source(source(merge))))));
  return loads;
}

export function decodeLoad(scope: Scope, instruction: Instruction): void {
  const { emitter } = scope;
  const [d, from] = [scope.result(instruction), scope.register(instruction.operands[0])];
  if (scope.isPromoted(instruction.operands[0])) return emitter.emit(Op.Move, d, from);
  const reading = neighbourLoads(scope.body).has(instruction) ? Reading.BitField : Reading.Value;
  scalarsOf(instruction.type).forEach(({ type, offset }, index) => {
    load(emitter, nth(d, index), offsetFrom(emitter, from, offset), bytesOf(type), reading);
  });
}

export function decodeStore(scope: Scope, { operands: [value, place] }: Instruction): void {
  const { emitter } = scope;
  if (scope.soleValue(place)) return;
  const [from, to] = [scope.register(value), scope.register(place)];
  if (scope.isPromoted(place)) return emitter.emit(Op.Move, to, from);
  scalarsOf(value.type).forEach(({ type, offset }, index) => {
    const size = bytesOf(type);
    emitter.emit(
      STORES[size] ?? Op.Store,
      0,
      offsetFrom(emitter, to, offset),
      nth(from, index),
      size,
    );
  });
}

/** The library copies iterators and strings all the time, and a call to the host costs far more. */
export function decodeSmallCopy(scope: Scope, { operands }: Instruction): boolean {
  const [, target, source, length] = operands;
  const size = length.kind === "integer" ? Number(length.value) : Infinity;
  if (scope.routine.isOwn || size > 32 || size % 8 !== 0) return false;
  const { emitter } = scope;
  const word = emitter.registers(1);
  for (let offset = 0; offset < size; offset += 8) {
    load(emitter, word, offsetFrom(emitter, scope.register(source), offset), 8, Reading.Copy);
    emitter.emit(Op.Store64, 0, offsetFrom(emitter, scope.register(target), offset), word, 8);
  }
  return true;
}

const dereferencedIn = new WeakMap<FunctionBody, Set<string>>();

/** The addresses that are read, written or passed by reference, and not merely kept or compared. */
function dereferenced(body: FunctionBody): Set<string> {
  let names = dereferencedIn.get(body);
  if (names) return names;
  dereferencedIn.set(body, (names = new Set()));
  for (const instruction of body.blocks.flatMap((block) => block.instructions).reverse()) {
    const { opcode, operands, name = "" } = instruction;
    operands.forEach((operand, index) => {
      const isUsed =
        opcode === "load" ||
        (opcode === "store" && index === 1) ||
        (opcode === "getelementptr" && names.has(name)) ||
        operand.isReference ||
        operand.byValue ||
        calleeOf(instruction)?.startsWith("llvm.mem");
      if (isUsed && operand.kind === "local") names.add(operand.name);
    });
  }
  return names;
}

/** A row of a 2D array lies in one block with the others, so its own length is checked here. */
function checkIndex(
  scope: Scope,
  { name = "" }: Instruction,
  index: Operand,
  length: number,
): void {
  const isSubscript = scope.routine.isOwn && name.startsWith("arrayidx");
  if (!isSubscript || length === 0 || length >= 2 ** 31 - 1) return;
  // `&a[n]` is allowed.
  const limit = dereferenced(scope.body).has(name) ? length : length + 1;
  if (index.kind === "integer" && index.value >= 0n && index.value < limit) return;
  const { emitter } = scope;
  const lengthRegister = scope.register(constantOf(length));
  emitter.emit(Op.CheckIndex, emitter.discard, widened(scope, index), lengthRegister, limit);
}

function widened(scope: Scope, index: Operand): number {
  if (bitsOf(index.type) === 64) return scope.register(index);
  const wide = scope.emitter.registers(1);
  scope.emitter.emit(Op.SignExtend, wide, scope.register(index));
  return wide;
}

export function decodeAddress(scope: Scope, instruction: Instruction): void {
  const { emitter } = scope;
  const [base, ...indexes] = instruction.operands;
  const d = scope.result(instruction);
  let [from, bytes, type] = [scope.register(base), 0, instruction.elementType ?? base.type];
  indexes.forEach((index, position) => {
    const known = index.kind === "integer" ? Number(index.value) : NaN;
    if (position > 0 && type.kind === "struct") {
      bytes += type.offsets[known];
      type = type.fields[known];
      return;
    }
    if (position > 0 && type.kind === "array") {
      checkIndex(scope, instruction, index, type.length);
      type = memberOf(type, 0).type;
    }
    if (Math.abs(known * type.size) < 2 ** 29) bytes += known * type.size;
    else {
      emitter.emit(Op.Index, d, from, widened(scope, index), type.size);
      from = d;
    }
  });
  if (bytes !== 0 || from !== d) emitter.emit(Op.Offset, d, from, ZERO, bytes);
}
