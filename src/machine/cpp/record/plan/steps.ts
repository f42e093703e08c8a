import type { Expressions } from "../../debug/expressions.ts";
import { calleeOf, type Instruction, type Operand } from "../../ir/syntax.ts";
import { isCleanup } from "./calls.ts";
import { nameOf } from "./operands.ts";
import type { Sites, Spot } from "./sites.ts";

/** The names that Clang gives to variables of its own, and to the blocks that begin a loop's turn. */
const HOUSEKEEPING = /^(cleanup\.|exn\.slot|ehselector|nrvo|saved_stack|__vla_expr|result\.ptr)/;
const ENDLESS = /^(while\.body|for\.cond)\d*$/;

/** Tells the instructions that run a statement from those that only stand at it. */
export class StepRules {
  private readonly expressions: Expressions;
  private readonly sites: Sites;

  constructor(expressions: Expressions, sites: Sites) {
    this.expressions = expressions;
    this.sites = sites;
  }

  isEndless({ operands, targets }: Instruction, spot: Spot): boolean {
    const isConstant = /^(true|[1-9]\d*)$/.test(this.sites.conditionOf(spot) ?? "");
    return (
      operands.length === 0 &&
      spot.statement.test === "loop" &&
      isConstant &&
      ENDLESS.test(targets[0])
    );
  }

  isHousekeeping(operand: Operand | undefined): boolean {
    const definition = this.expressions.definitionOf(operand);
    return HOUSEKEEPING.test(
      nameOf(definition?.opcode === "load" ? definition.operands[0] : operand),
    );
  }

  /** Whether it does part of its statement's work. Jumps and cleanups stand at all sorts of places. */
  beginsStep(instruction: Instruction, spot: Spot): boolean {
    const { opcode, operands } = instruction;
    const { kind, test, first } = spot.statement;
    if (kind === "leave") return opcode === "ret" || opcode === "unreachable";
    if (kind === "enter" || kind === "brace") return false;
    switch (opcode) {
      case "br":
        if (operands.length > 0) return test !== undefined && !this.isHousekeeping(operands[0]);
        return (
          (spot.token === first && /^(break|continue|return|goto)$/.test(spot.text)) ||
          this.isEndless(instruction, spot)
        );
      case "call": {
        const isMarker = /^llvm\.(lifetime|stack)/.test(calleeOf(instruction) ?? "");
        return !isMarker && !isCleanup(instruction, this.expressions.calleeInfo(instruction));
      }
      case "load":
        return !this.isHousekeeping(operands[0]) && nameOf(operands[0]) !== "retval";
      case "store":
        return !this.isHousekeeping(operands[1]);
      case "switch":
        return !this.isHousekeeping(operands[0]);
      default:
        return opcode === "declare" || opcode === "ret" || opcode === "unsupported";
    }
  }
}
