/** `auto [x, y] = point` declares names for the parts of a variable that has none itself. */
import type { IrModule } from "../ir/module.ts";
import type { FunctionBody, Instruction } from "../ir/syntax.ts";

/** By the name of that variable's address, the "declare" instruction of each name. */
export function bindingsOf(module: IrModule, body: FunctionBody): Map<string, Instruction[]> {
  const bindings = new Map<string, Instruction[]>();
  for (const instruction of body.blocks.flatMap((block) => block.instructions)) {
    const {
      variable,
      operands: [whole],
    } = instruction;
    if (variable === undefined || whole.kind !== "local" || !/^\d/.test(whole.name)) continue;
    if (!body.definitions.has(whole.name) || module.node(variable).text("name") === "") continue;
    bindings.set(whole.name, [...(bindings.get(whole.name) ?? []), instruction]);
  }
  return bindings;
}
