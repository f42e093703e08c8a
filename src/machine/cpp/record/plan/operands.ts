/** Plans how one function's operands are read: their forms, their sources and their labels. */
import type { Label, Site } from "../../../../trace/program-map.ts";
import type { Position } from "../../../../trace/state.ts";
import { isKnown, isSelf, print, type Expression } from "../../debug/expression-tree.ts";
import { isConversion, operatorOf, type Expressions } from "../../debug/expressions.ts";
import type { CppType } from "../../debug/types.ts";
import type { Instruction, Operand } from "../../ir/syntax.ts";
import { bitsOf, type IrType } from "../../ir/types.ts";
import { formOf, type Form } from "../mirror/forms.ts";
import type { Access, Input, Source } from "./probes.ts";
import type { Sites } from "./sites.ts";

/** A sum of thousands of terms must not exhaust the stack. */
const DEEPEST = 24;
const VOID: CppType = { kind: "void", name: "void", size: 0 };

export const nameOf = (operand?: Operand): string =>
  operand?.kind === "local" ? operand.name : "";

const pointerTo = (target: CppType): CppType => ({
  kind: "pointer",
  name: `${target.name}*`,
  size: 8,
  target,
});

/** The form of a value in a register: that of its C++ type, if that fits. */
export function formIn(ir: IrType, type: CppType | undefined, isUnsigned = false): Form {
  const form = formOf(type?.kind === "array" ? pointerTo(type.element) : type);
  const isPointer = form.kind === "pointer" || form.kind === "node";
  const isFloat = ir.kind !== "integer" && ir.kind !== "ptr";
  const fits =
    form.size === ir.size &&
    isPointer === (ir.kind === "ptr") &&
    isFloat === (form.kind === "float");
  if (form.isScalar && fits) return form;
  if (ir.kind === "ptr") return formOf(pointerTo(VOID));
  const encoding = isFloat
    ? "float"
    : bitsOf(ir) === 1
      ? "bool"
      : isUnsigned
        ? "unsigned"
        : "signed";
  return formOf({ kind: "number", name: "", size: ir.size, encoding });
}

export class Operands {
  readonly expressions: Expressions;
  /** By the name of its address, the slot of each variable that is one plain value. */
  readonly slots = new Map<string, number>();
  /** The loads, calls and result variables whose values are asked for later. */
  readonly held = new Map<Instruction, number>();
  private readonly sites: Sites;
  private readonly position: Position;
  private readonly subscripts = new Map<Operand, number>();

  constructor(expressions: Expressions, sites: Sites, position: Position) {
    this.expressions = expressions;
    this.sites = sites;
    this.position = position;
  }

  site(site: Omit<Site, "file" | "line">): number {
    return this.sites.add(this.position, site);
  }

  hold(instruction: Instruction): number {
    if (!this.held.has(instruction)) this.held.set(instruction, this.held.size);
    return this.held.get(instruction) ?? 0;
  }

  input(operand: Operand, form: Form, isPlace = false, source?: Source): Input {
    return { operand, register: undefined, isPlace, form, source };
  }

  value(operand: Operand, type = this.expressions.value(operand).type): Input {
    return this.input(operand, formIn(operand.type, type), false, this.sourceOf(operand));
  }

  /** Without the widening that C++ does before it compares or indexes. */
  narrowest(operand: Operand): Operand {
    const definition = this.expressions.definitionOf(operand);
    return definition?.opcode.endsWith("ext") ? this.narrowest(definition.operands[0]) : operand;
  }

  sourceOf(operand: Operand, depth = 0): Source | undefined {
    const definition = this.expressions.definitionOf(operand);
    if (!definition || depth > DEEPEST) return undefined;
    const { opcode, operands, type } = definition;
    const parts = (
      kind: "computed" | "difference" | "choice",
      of: Operand[],
    ): Source | undefined => {
      const from = of.flatMap((each) => this.sourceOf(each, depth + 1) ?? []);
      return from.length > 0 ? { kind, from } : undefined;
    };
    if (opcode === "load") {
      const slot = this.slots.get(nameOf(operands[0]));
      if (slot !== undefined) return { kind: "variable", index: slot };
      const result = nameOf(operands[0]) === "retval" && this.expressions.definitionOf(operands[0]);
      return { kind: "held", index: this.hold(result || definition) };
    }
    if (opcode === "call") return { kind: "held", index: this.hold(definition) };
    if (opcode === "phi" || opcode === "select")
      return parts("choice", operands.slice(opcode === "phi" ? 0 : 1));
    if (isConversion(definition)) {
      const isExact =
        !opcode.startsWith("fpto") && (bitsOf(operands[0].type) !== 8 || bitsOf(type) === 1);
      return isExact ? this.sourceOf(operands[0], depth + 1) : parts("computed", operands);
    }
    if (opcode.endsWith("cmp") || !(operatorOf(definition) || opcode === "fneg")) return undefined;
    return parts(opcode.endsWith("sub") ? "difference" : "computed", operands);
  }

  /** The pointer that a field is reached through, which may be an element. */
  through(address: Operand): Source | undefined {
    const definition = this.expressions.definitionOf(address);
    if (definition?.opcode === "getelementptr") return this.through(definition.operands[0]);
    return definition?.opcode === "load" ? this.sourceOf(address) : undefined;
  }

  /** Adds to `keys` the subscripts whose real indexes it shows. */
  label(expression: Expression, keys: Access["keys"]): Label {
    const text = print(expression);
    if (expression.kind === "field") {
      const { base } = expression;
      const isArrow = base.kind === "dereference" || undefined;
      const whole = base.kind === "dereference" ? base.base : base;
      const label = isSelf(base) ? "" : this.label(whole, keys);
      return typeof label === "string"
        ? text
        : this.site({ base: label, property: expression.name, isArrow, text });
    }
    if (
      expression.kind !== "subscript" ||
      !/^(variable|field|subscript)$/.test(expression.base.kind)
    )
      return text;
    const { operand, index } = expression;
    const isPlace = operand.type.kind === "ptr";
    const form = formOf(index.type);
    if (isPlace && (index.kind === "constant" || !form.isScalar)) return text;
    const base = this.label(expression.base, keys);
    const site = this.subscripts.get(operand) ?? this.site({ base, text });
    this.subscripts.set(operand, site);
    const narrow = this.narrowest(operand);
    keys.push({
      site,
      input: this.input(narrow, isPlace ? form : formIn(narrow.type, index.type), isPlace),
    });
    return site;
  }

  /** `written` is the source's text, for an expression that could not be rebuilt. */
  access(expression: Expression, written?: string, declares?: boolean): Access | undefined {
    const keys: Access["keys"] = [];
    const label = isKnown(expression) ? this.label(expression, keys) : written;
    if (label === undefined || label === "") return undefined;
    const site = typeof label === "number" ? label : this.site({ text: label, declares });
    const isSubscript = keys.at(-1)?.site === site;
    return {
      site,
      plainSite: isSubscript ? this.site({ text: print(expression) }) : site,
      keys,
      isSubscript,
    };
  }
}
