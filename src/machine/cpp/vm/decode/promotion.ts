/** Unoptimised code keeps every value in memory. Those whose address is never taken need not be. */
import { calleeOf, type FunctionBody, type Instruction, type Operand } from "../../ir/syntax.ts";
import { isAggregate } from "../../ir/types.ts";

/** By the name of an `alloca`: the one value that it ever holds, or nothing if it holds several. */
export type Promotions = Map<string, Operand | undefined>;

export const isLifetimeMarker = (instruction: Instruction): boolean =>
  calleeOf(instruction)?.startsWith("llvm.lifetime.") ?? false;

/** The program's own variables stay in memory, where they can be drawn and named. */
export function findPromotions({ blocks, definitions }: FunctionBody, isOwn: boolean): Promotions {
  const stores = new Map<string, (Operand | undefined)[]>();
  for (const { opcode, name, elementType, operands } of blocks[0].instructions) {
    const isScalar = elementType && !isAggregate(elementType) && operands.length === 0;
    if (opcode === "alloca" && name !== undefined && isScalar) stores.set(name, []);
  }
  for (const block of blocks) {
    for (const instruction of block.instructions) {
      const { opcode, operands, type } = instruction;
      if (opcode === "declare" ? !isOwn : isLifetimeMarker(instruction)) continue;
      operands.forEach((operand, index) => {
        if (operand.kind !== "local" || !stores.has(operand.name)) return;
        const held = definitions.get(operand.name)?.elementType;
        if (opcode === "store" && index === 1 && operands[0].type === held) {
          stores.get(operand.name)?.push(block === blocks[0] ? operands[0] : undefined);
        } else if (opcode !== "load" || type !== held) stores.delete(operand.name);
      });
    }
  }
  return new Map(
    [...stores].map(([name, values]) => [name, values.length === 1 ? values[0] : undefined]),
  );
}
