/** What the program's own line is about to do with an address that it has just worked out. */
import { calleeOf, type Instruction, type Operand } from "../ir/syntax.ts";
import type { Site } from "./code.ts";

export interface Assignment {
  /** Absent if it is not worked out yet, as in `a[i] += 1` or a swap. */
  value?: Operand;
}

const SWAP = /^_ZNSt3__24swap/;

const assignments = new WeakMap<Instruction, Assignment | undefined>();

function find({ routine, instruction: { name } }: Site): Assignment | undefined {
  const isIt = (operand: Operand): boolean => operand.kind === "local" && operand.name === name;
  const uses = routine.module
    .body(routine.definition)
    .blocks.flatMap((block) => block.instructions)
    .filter(({ operands }) => operands.some(isIt));
  if (uses.some((use) => SWAP.test(calleeOf(use) ?? ""))) return {};
  const store = uses.find(({ opcode, operands }) => opcode === "store" && isIt(operands[1]));
  if (!store) return undefined;
  return uses.some(({ opcode }) => opcode === "load") ? {} : { value: store.operands[0] };
}

/** Nothing if the place is only read, or its address is only kept. */
export function assignmentAfter(site: Site): Assignment | undefined {
  if (!assignments.has(site.instruction)) assignments.set(site.instruction, find(site));
  return assignments.get(site.instruction);
}
