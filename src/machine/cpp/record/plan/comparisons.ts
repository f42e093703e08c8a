import type { Comparator } from "../../../../trace/state.ts";
import { isKnown, print, type Expression } from "../../debug/expression-tree.ts";
import type { Argument, Instruction } from "../../ir/syntax.ts";
import { formOf } from "../mirror/forms.ts";
import { formIn, type Operands } from "./operands.ts";
import type { Comparing, Input } from "./probes.ts";
import type { Spot } from "./sites.ts";

export const isComparator = (text: string): text is Comparator => /^([<>]=?|[=!]=)$/.test(text);

export const resultOf = (operands: Operands, { name = "", type }: Instruction): Input =>
  operands.input({ kind: "local", name, type }, formIn(type, undefined));

/** A comparison that the program wrote, by an instruction or by one of the library's operators. */
export function planComparison(
  operands: Operands,
  instruction: Instruction,
  given: Argument[],
  spot: Spot | undefined,
): Comparing | undefined {
  if (!spot || !isComparator(spot.text) || given.length !== 2) return undefined;
  const { expressions } = operands;
  const isCall = instruction.opcode === "call";
  const narrow = given.map((each): Argument => (isCall ? each : operands.narrowest(each)));
  const sides = narrow.map((each) => expressions.argument(each));
  const texts = ([-1, 1] as const).map(
    (side, at) => spot.file.operand(spot.token, side) || print(sides[at]),
  );

  function inputOf(operand: Argument, at: number): Input {
    const [{ type, kind }, other] = [sides[at], sides[1 - at].type];
    if (operand.isReference) return operands.input(operand, formOf(type), true);
    if (isCall && operand.type.kind === "ptr" && formOf(other).kind === "string")
      return operands.input(operand, formOf(other).item, true);
    // `'a'`, `true` and `MONDAY` are plain numbers in IR.
    const isNamed =
      kind === "constant" && !/^[-\d]|^EOF$/.test(texts[at]) && operand.kind === "integer";
    const isUnsigned = instruction.opcode === "icmp" && instruction.predicate?.[0] === "u";
    const named =
      isNamed && /^(char|bool|enum)$/.test(formOf(other).kind) ? formOf(other) : undefined;
    return operands.input(
      operand,
      named ?? formIn(operand.type, type, isUnsigned),
      false,
      operands.sourceOf(operand),
    );
  }

  const isIndexed = (side: Expression): boolean =>
    side.kind === "subscript" ||
    ((side.kind === "field" || side.kind === "dereference") && isIndexed(side.base));
  const accesses = sides.map((side) => (isIndexed(side) ? operands.access(side) : undefined));
  const [left, right] = accesses.map((access, at) =>
    access?.keys.length ? access.site : texts[at],
  );
  return {
    site: operands.site({ operator: spot.text, operands: [left, right] }),
    // A load has logged its own subscripts.
    operands: narrow.map((each, at) => ({
      input: inputOf(each, at),
      access: each.isReference ? accesses[at] : undefined,
    })),
    result: resultOf(operands, instruction),
  };
}

/** `if (p)` is told as the comparison with `nullptr` that it stands for. */
export function planNullTest(operands: Operands, instruction: Instruction): Comparing | undefined {
  const pointer = operands.expressions.value(instruction.operands[0]);
  if (!isKnown(pointer)) return undefined;
  return {
    site: operands.site({ operator: "!=", operands: [operands.label(pointer, []), "nullptr"] }),
    operands: instruction.operands.map((each) => ({ input: operands.value(each) })),
    result: resultOf(operands, instruction),
  };
}
