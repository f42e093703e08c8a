/** A stopped run, seen from the line of the student's own code that it had reached. */
import type { Position } from "../../../trace/state.ts";
import { isKnown, print, type Expression } from "../debug/expression-tree.ts";
import { Expressions } from "../debug/expressions.ts";
import { variableInfo, type VariableInfo } from "../debug/info.ts";
import { memberWhere } from "../debug/members.ts";
import type { Argument, Instruction, Operand } from "../ir/syntax.ts";
import type { Frame, Site } from "../vm/code.ts";
import type { HostValue, Pointer } from "../vm/host.ts";
import type { Process } from "../vm/process.ts";
import { code } from "./words.ts";

/** "line 4", and the file too if it is not the one being spoken of. */
export const lineOf = ({ file, line }: Position, from: Position | undefined): string =>
  file === from?.file ? `line ${line}` : `line ${line} of ${file}`;

export class Scene {
  readonly process: Process;
  readonly site?: Site;
  /** Whether the line did the faulty thing itself, and not through a call to the library. */
  readonly isDirect: boolean;
  readonly expressions?: Expressions;
  private readonly frame?: Frame;

  constructor(process: Process) {
    const { stack, program } = process;
    this.process = process;
    this.frame = stack.ownFrame();
    this.site = stack.ownSite();
    this.isDirect = this.frame === stack.top && this.site?.isInlined === false;
    this.expressions = this.site && new Expressions(program.link, this.site.routine);
  }

  get instruction(): Instruction | undefined {
    return this.site?.instruction;
  }

  /** "line 4", or nothing if the site is not known. */
  lineOf(site: Site | undefined): string | undefined {
    return site?.location && lineOf(site.location, this.site?.location);
  }

  /** Nothing if it is unset. */
  valueOf(operand: Operand): HostValue | undefined {
    return this.frame && this.process.valueOf(this.frame, operand);
  }

  /** Between backticks, with this run's subscripts. Nothing if part of it is unknown. */
  quote(expression: Expression | undefined, withIndexes = true): string | undefined {
    if (!expression || !isKnown(expression)) return undefined;
    return code(
      print(expression, ({ operand }) => {
        const index = withIndexes && operand.type.kind === "integer" && this.valueOf(operand);
        return typeof index === "bigint" || typeof index === "number" ? String(index) : undefined;
      }),
    );
  }

  /** The place in `block` that the line reads, writes or hands to a function. */
  placeIn(block: number): Expression | undefined {
    const { instruction, expressions } = this;
    if (!instruction || !expressions) return undefined;
    const { opcode, operands, type } = instruction;
    if (opcode === "load") return expressions.place(operands[0], type);
    if (opcode === "store") return expressions.place(operands[1], operands[0].type);
    const argument = this.argumentIn(block);
    return argument && expressions.place(argument);
  }

  argumentIn(block: number): Argument | undefined {
    if (this.instruction?.opcode !== "call") return undefined;
    return this.instruction.operands.slice(1).find((operand) => {
      const value = operand.type.kind === "ptr" && (this.valueOf(operand) as Pointer | undefined);
      return value && value.block === block;
    });
  }

  /** The variable that a block is, even if it has ended. */
  variableOf(block: number): VariableInfo | undefined {
    const { memory, program } = this.process;
    const origin = memory.blocks.originOf(block);
    if (origin?.kind === "local") return origin.variable;
    const { module, definition } =
      program.link.globalAt(origin?.kind === "global" ? block : 0) ?? {};
    if (!module || definition?.debug === undefined) return undefined;
    const variable = variableInfo(program.types, module.node(definition.debug));
    return variable.name ? variable : undefined;
  }

  /** The element or field of a variable at an address, by the variable's own name. */
  memberAt({ block, address }: Pointer): Expression | undefined {
    const variable = this.variableOf(block);
    if (!variable) return undefined;
    const whole: Expression = { kind: "constant", text: variable.name, type: variable.type };
    const offset = address - this.process.memory.blocks.startOf(block);
    return memberWhere(whole, offset, ({ kind }) => kind !== "record" && kind !== "array");
  }
}

/** The pointer or reference through which a place is reached: `p` for `p->items[2]`. */
export function routeTo(place: Expression | undefined): Expression | undefined {
  if (place?.kind === "dereference") return place.base;
  if (place?.kind === "field") return routeTo(place.base);
  if (place?.kind !== "subscript") return place;
  return place.base.type?.kind === "array" ? routeTo(place.base) : place.base;
}
