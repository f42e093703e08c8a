/** Instructions that make a value from other values. */
import type { Instruction, Operand } from "../../ir/syntax.ts";
import { bitsOf } from "../../ir/types.ts";
import { Op, Order } from "../code.ts";
import { UNSET } from "../registers.ts";
import { integerConversion, integerOperation, truncation } from "./arithmetic.ts";
import { ZERO } from "./emitter.ts";
import { floatComparison, floatConversion, floatOperation } from "./floating.ts";
import { countOf, nth, scalarsBefore, type Scope } from "./scope.ts";

const IN_LOOP: Record<string, number | undefined> = {
  add32: Op.Add32,
  sub32: Op.Sub32,
  add64: Op.Add64,
  sub64: Op.Sub64,
};

export function move(scope: Scope, to: number, value: Operand): void {
  const from = scope.register(value);
  for (let index = 0; index < countOf(value.type); index++) {
    scope.emitter.emit(Op.Move, nth(to, index), nth(from, index));
  }
}

export function compare(scope: Scope, d: number, predicate: string, [a, b]: Operand[]): void {
  const orders =
    (/l|ne/.test(predicate) ? Order.Less : 0) |
    (/eq|[lg]e/.test(predicate) ? Order.Equal : 0) |
    (/g|ne/.test(predicate) ? Order.Greater : 0) |
    (predicate[0] === "u" ? Order.Unsigned : 0);
  const op = bitsOf(a.type) > 32 ? Op.Compare64 : Op.Compare32;
  scope.emitter.emit(op, d, scope.register(a), scope.register(b), orders);
}

function select(scope: Scope, d: number, [condition, ifTrue, ifFalse]: Operand[]): void {
  const done = { pc: -1 };
  move(scope, d, ifTrue);
  scope.emitter.jump(Op.JumpIf, done, scope.register(condition));
  move(scope, d, ifFalse);
  done.pc = scope.emitter.pc;
}

function convert(scope: Scope, d: number, { opcode, operands, type }: Instruction): void {
  const { emitter } = scope;
  const [a, from, to] = [scope.register(operands[0]), bitsOf(operands[0].type), bitsOf(type)];
  if (opcode === "zext" && from <= 32) emitter.emit(Op.ZeroExtend, d, a, ZERO, 2 ** from - 1);
  else if (opcode === "sext" && from > 1 && from <= 32) emitter.emit(Op.SignExtend, d, a);
  else if (to === 1) emitter.emit(Op.ZeroExtend, d, a, ZERO, 1);
  else if (to < from && to < 32) emitter.compute(truncation(to), d, a);
  else emitter.compute(integerConversion(opcode, from, to), d, a);
}

/** `vector<bool>` sets one bit of a word that it has not set yet, which is no fault. */
function takenAsSet(scope: Scope, operand: Operand): number {
  const isLoaded =
    operand.kind === "local" && scope.body.definitions.get(operand.name)?.opcode === "load";
  const from = scope.register(operand);
  if (!isLoaded || !scope.routine.symbol.includes("bit")) return from;
  const copy = scope.emitter.registers(1);
  scope.emitter.emit(Op.Move, copy, from);
  scope.emitter.compute(({ ints }, d) => void (ints[d + UNSET] = 0), copy, ZERO);
  return copy;
}

export function decodeValue(scope: Scope, instruction: Instruction): void {
  const { emitter } = scope;
  const { opcode, operands, type, predicate = "", isSigned = false } = instruction;
  const d = scope.result(instruction);
  if (opcode === "icmp") return compare(scope, d, predicate, operands);
  if (opcode === "select") return select(scope, d, operands);
  if (opcode === "insertvalue") {
    move(scope, d, operands[0]);
    return move(scope, nth(d, scalarsBefore(instruction)), operands[1]);
  }
  if (/^([sz]ext|trunc|ptrtoint)$/.test(opcode)) return convert(scope, d, instruction);

  const isMasking = !scope.routine.isOwn && (opcode === "and" || opcode === "or");
  const [a, b] = operands.map((each) =>
    isMasking ? takenAsSet(scope, each) : scope.register(each),
  );
  const op = IN_LOOP[opcode + bitsOf(type)];
  const given = operands[0].type;
  if (op) emitter.emit(op, d, a, b, Number(isSigned));
  else if (opcode === "fcmp") emitter.compute(floatComparison(predicate, given), d, a, b);
  else if (opcode.includes("fp")) emitter.compute(floatConversion(opcode, given, type), d, a);
  else if (opcode[0] === "f") emitter.compute(floatOperation(opcode, type), d, a, b);
  else emitter.compute(integerOperation(opcode, bitsOf(type), isSigned), d, a, b);
}
