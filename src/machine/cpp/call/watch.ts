import type { Watch } from "../../request.ts";
import { calleeOf } from "../ir/syntax.ts";
import type { Routine } from "../vm/code.ts";
import type { Link } from "../vm/link.ts";
import { freeFunctions } from "./choose.ts";

/**
 * Which of the watched names the program's own code calls in the standard library: a function such
 * as `sort`, or any member of a class such as `set`. It is read from the code that `entry` can reach.
 */
export function watchedBuiltins(
  link: Link,
  entry: string,
  { builtins = [], within = entry }: Watch,
): string[] {
  const reached = new Set<Routine>(freeFunctions(link).filter(({ info }) => info?.name === within));
  const used = new Set<string>();
  for (const { module, definition } of reached) {
    for (const instruction of module
      .body(definition)
      .blocks.flatMap((block) => block.instructions)) {
      for (const operand of instruction.operands) {
        if (operand.kind !== "global") continue;
        const callee = link.callee(module, operand.name);
        if (typeof callee === "string") used.add(callee);
        else if (callee.isOwn) reached.add(callee);
        else if (calleeOf(instruction) === operand.name) {
          const { name = "", owner } = callee.info ?? {};
          used.add(name).add(owner?.kind === "record" ? owner.tag : name);
        }
      }
    }
  }
  return builtins.filter((name) => used.has(name));
}
