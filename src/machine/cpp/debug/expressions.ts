/** IR has no text of expressions, so they are rebuilt from an operand's definitions and the types. */
import { calleeOf, type FunctionBody, type Instruction, type Operand } from "../ir/syntax.ts";
import { isAggregate, memberOf, type IrType } from "../ir/types.ts";
import type { Routine } from "../vm/code.ts";
import type { Link } from "../vm/link.ts";
import { bindingsOf } from "./bindings.ts";
import { UNKNOWN, addressOf, dereference, targetOf, type Expression } from "./expression-tree.ts";
import { variableInfo, type FunctionInfo } from "./info.ts";
import { literalOf } from "./literals.ts";
import { allFields, fieldNamed, memberWhere } from "./members.ts";
import type { MetadataNode } from "../ir/metadata.ts";
import type { CppType } from "./types.ts";

const OPERATORS: Record<string, string | undefined> = {
  ...{ add: "+", sub: "-", mul: "*", div: "/", rem: "%", shl: "<<", shr: ">>" },
  ...{ and: "&", or: "|", xor: "^", eq: "==", ne: "!=", lt: "<", le: "<=", gt: ">", ge: ">=" },
};
const CONVERSION = /trunc|ext$|^fpto|tofp$|^ptrtoint|^inttoptr|^bitcast|^freeze/;
/** Nobody reads a longer one, and a chain of a thousand `<<` must not exhaust the stack. */
const DEEPEST = 40;

/** The C++ operator of an arithmetic instruction or a comparison. */
export function operatorOf({ opcode, predicate }: Instruction): string | undefined {
  return OPERATORS[predicate?.slice(-2) ?? opcode.slice(-3)];
}

export const isConversion = ({ opcode }: Instruction): boolean => CONVERSION.test(opcode);
const isScalar = ({ kind }: CppType): boolean => kind !== "record" && kind !== "array";
const nameOf = (operand?: Operand): string => (operand?.kind === "local" ? operand.name : "");

/** The expressions of one of the program's own functions. */
export class Expressions {
  private readonly link: Link;
  private readonly routine: Routine;
  private readonly body: FunctionBody;
  /** By the name of an address: the variable there, or else what first gave a temporary its value. */
  private readonly variables = new Map<string, MetadataNode>();
  private readonly makers = new Map<string, Instruction>();
  readonly bindings: Map<string, Instruction[]>;
  private depth = 0;

  constructor(link: Link, routine: Routine) {
    this.link = link;
    this.routine = routine;
    this.body = routine.module.body(routine.definition);
    this.bindings = bindingsOf(routine.module, this.body);
    for (const instruction of this.body.blocks.flatMap((block) => block.instructions)) {
      const { opcode, operands, variable, isIndirect } = instruction;
      if (variable !== undefined) {
        const address = isIndirect
          ? this.makers.get(nameOf(operands[0]))?.operands[0]
          : operands[0];
        if (!this.variables.has(nameOf(address)) && !this.bindings.has(nameOf(address)))
          this.variables.set(nameOf(address), routine.module.node(variable));
      } else if (opcode === "store" || (opcode === "call" && !this.isMarker(instruction))) {
        const inner = this.definitionOf(operands[1]);
        const made = nameOf(inner?.name?.startsWith("coerce") ? inner.operands[0] : operands[1]);
        if (!this.makers.has(made)) this.makers.set(made, instruction);
      }
    }
  }

  private isMarker(instruction: Instruction): boolean {
    return calleeOf(instruction)?.startsWith("llvm.lifetime") ?? false;
  }

  definitionOf(operand: Operand | undefined): Instruction | undefined {
    return this.body.definitions.get(nameOf(operand));
  }

  /** What debug information says of the function that an instruction calls directly. */
  calleeInfo(instruction: Instruction): FunctionInfo | undefined {
    const name = calleeOf(instruction);
    const callee = name === undefined ? "" : this.link.callee(this.routine.module, name);
    return typeof callee === "string" ? undefined : callee.info;
  }

  /** The expression whose value an operand holds. */
  value(operand: Operand): Expression {
    if (operand.kind === "integer") return { kind: "constant", text: String(operand.value) };
    if (operand.kind === "real") return { kind: "constant", text: realText(operand.text) };
    if (operand.kind === "zero")
      return { kind: "constant", text: operand.type.kind === "ptr" ? "nullptr" : "0" };
    const definition = this.definitionOf(operand);
    if (!definition || definition.opcode === "alloca") return this.pointerTo(this.stored(operand));
    if (this.depth >= DEEPEST) return UNKNOWN;
    this.depth++;
    const expression = this.result(definition);
    this.depth--;
    return expression;
  }

  /** The variable, field or element at an address. `accessed` is the type that is loaded or stored. */
  place(address: Operand, accessed?: IrType): Expression {
    const isStored = (this.definitionOf(address)?.opcode ?? "alloca") === "alloca";
    const place = isStored ? this.stored(address) : dereference(this.value(address));
    return accessed && !isAggregate(accessed) ? memberWhere(place, 0, isScalar) : place;
  }

  /** An array, and a string literal, stand for their own addresses. */
  private pointerTo(place: Expression): Expression {
    return place.kind === "constant" && place.text[0] === '"' ? place : addressOf(place);
  }

  private variable(node: MetadataNode): Expression {
    const { name, type } = variableInfo(this.link.types, node);
    if (name === "" || name.startsWith("__")) return { kind: "unknown", type };
    return { kind: "variable", name, type, node: node.node("var") ?? node };
  }

  /** The place of a variable, a temporary or a part of a global. */
  private stored(address: Operand): Expression {
    if (address.kind === "offset") {
      const [base, bytes] = flattened(address);
      return memberWhere(this.stored(base), bytes, () => true);
    }
    if (address.kind === "global") {
      const { module, definition } = this.link.global(this.routine.module, address.name) ?? {};
      const { initial, debug, name = "" } = definition ?? {};
      if (name.startsWith(".str")) {
        const text = initial?.kind === "bytes" ? initial.bytes.slice(0, -1) : "";
        return { kind: "constant", text: JSON.stringify(text) };
      }
      return module && debug !== undefined ? this.variable(module.node(debug)) : UNKNOWN;
    }
    const node = this.variables.get(nameOf(address));
    if (node) return this.variable(node);
    const maker = this.makers.get(nameOf(address));
    if (!maker || !nameOf(address).includes("tmp") || this.depth >= DEEPEST) return UNKNOWN;
    this.depth++;
    const made = this.temporary(maker);
    this.depth--;
    return made;
  }

  private temporary(maker: Instruction): Expression {
    const [first, , source] = maker.operands;
    if (maker.opcode === "store") return this.value(first);
    if (calleeOf(maker)?.startsWith("llvm.memcpy")) return this.place(source);
    if (maker.operands[1].isResult) return this.call(maker);
    const info = this.calleeInfo(maker);
    const owner = info?.owner;
    if (owner?.kind !== "record" || owner.tag !== info?.name) return UNKNOWN;
    const given = maker.operands.slice(2).map((each) => this.argument(each));
    if (given.length === 1) return { ...given[0], type: owner };
    return { kind: "call", name: owner.name, given, type: owner };
  }

  /** An argument as it is written, whether it is passed by value or by reference. */
  argument(operand: Instruction["operands"][number]): Expression {
    const isPlace = operand.isReference || operand.byValue || nameOf(operand).startsWith("agg.tmp");
    return isPlace ? this.place(operand) : this.value(operand);
  }

  private result(instruction: Instruction): Expression {
    const { opcode, operands, name = "" } = instruction;
    if (opcode === "load") {
      const place = this.place(operands[0], instruction.type);
      if (name.startsWith("bf.")) return UNKNOWN;
      const { type } = place;
      return type?.kind === "reference" ? addressOf({ ...place, type: type.target }) : place;
    }
    if (opcode === "getelementptr") return this.address(instruction);
    if (opcode === "call") {
      const call = this.call(instruction);
      const returned = this.calleeInfo(instruction)?.signature()[0];
      return returned?.kind === "reference" ? addressOf(call) : call;
    }
    if (isConversion(instruction)) return this.value(operands[0]);
    if (opcode === "phi" || opcode === "select")
      return { kind: "unknown", type: this.value(operands[operands.length - 1]).type };
    const operator = operatorOf(instruction);
    if (operator === undefined || operands.length !== 2) return UNKNOWN;
    const [left, right] = operands.map((each) => this.value(each));
    if (name.startsWith("dec") && right.kind === "constant")
      return { kind: "binary", operator: "-", left, right: { kind: "constant", text: "1" } };
    return { kind: "binary", operator, left, right };
  }

  private address({
    name = "",
    operands,
    elementType = operands[0].type,
  }: Instruction): Expression {
    const [pointer, first, last = first] = operands;
    // A row of an array whose length only the run knows.
    const scaled = /^\d/.test(nameOf(last)) ? this.definitionOf(last) : undefined;
    const operand = scaled?.opcode === "mul" ? scaled.operands[0] : last;
    if (name.startsWith("coerce")) return this.value(pointer);
    const whole = (): Expression =>
      memberWhere(this.place(pointer), 0, ({ size }) => size <= elementType.size);
    if (name.startsWith("arraydecay")) return whole();
    if (operands.length > 2 && elementType.kind === "struct" && operand.kind === "integer") {
      const { offset } = memberOf(elementType, Number(operand.value));
      const loaded = this.definitionOf(pointer);
      const bound = this.bindings
        .get(nameOf(loaded?.opcode === "load" ? loaded.operands[0] : pointer))
        ?.find((each) => (each.offset ?? 0) === offset)?.variable;
      if (bound !== undefined) return addressOf(this.variable(this.routine.module.node(bound)));
      if (!/^\d/.test(name)) return addressOf(fieldNamed(this.place(pointer), name));
      // A lambda's captures, and anonymous unions, have no names in IR.
      const base = whole();
      const field = allFields(base.type).find((each) => each.offset === offset);
      return field ? addressOf(fieldNamed(base, field.name)) : UNKNOWN;
    }
    const base = operands.length > 2 ? whole() : decayed(this.value(pointer), elementType);
    const index = this.value(operand);
    if (name.startsWith("arrayidx"))
      return addressOf({ kind: "subscript", base, index, operand, type: targetOf(base.type) });
    // A base class lies some bytes into its object.
    if (elementType.size === 1 && targetOf(base.type)?.kind === "record") return base;
    const isBack =
      index.kind === "binary" && this.definitionOf(operand)?.name?.startsWith("idx.neg");
    const [operator, right] = isBack ? ["-", index.right] : ["+", index];
    return { kind: "binary", operator, left: base, right, type: base.type };
  }

  /** What a call gives, which is a place if it returns a reference. */
  call(instruction: Instruction): Expression {
    const info = this.calleeInfo(instruction);
    const symbol = calleeOf(instruction) ?? "";
    const name = info?.name ?? (/^[a-z]\w*$/.test(symbol) ? symbol : undefined);
    if (name === undefined) return UNKNOWN;
    const [returned, ...parameters] = info?.signature() ?? [];
    const [self] = parameters;
    const type = returned?.kind === "reference" ? returned.target : returned;
    const operands = instruction.operands.slice(1).filter(({ isResult }) => !isResult);
    const isMethod = info?.owner && self?.kind === "pointer" && operands[0]?.isReference;
    const given = operands.map((each, at): Expression => {
      const argument = this.argument(each);
      const isNumber = argument.kind === "constant" && /^-?\d+$/.test(argument.text);
      return isNumber && parameters.length === operands.length
        ? { ...argument, text: literalOf(BigInt(argument.text), parameters[at]) }
        : argument;
    });
    const [base, index] = given;
    if (info?.isStandard && /^(move|forward)$/.test(name) && given.length === 1) return base;
    if (name === "__stepbook_unfolded") return base;
    if (name === "operator[]" || (name === "at" && info?.isStandard && index))
      return { kind: "subscript", base, index, operand: operands[1], type, isAt: name === "at" };
    if (name === "operator*" && !index) return dereference(base, type);
    if (name === "operator->") return { ...base, type };
    const operator = name.replace(/^operator/, "");
    if (index && Object.values(OPERATORS).includes(operator))
      return { kind: "binary", operator, left: base, right: index, type };
    if (name === "operator()" && base.kind === "variable")
      return { kind: "call", name: base.name, given: given.slice(1), type };
    if (/^operator\b/.test(name)) return { ...(index ? UNKNOWN : (base ?? UNKNOWN)), type };
    if (isMethod) return { kind: "call", name, base, given: given.slice(1), type };
    return { kind: "call", name, given, type };
  }
}

/** An array needs no instruction to become a pointer if it is global, or has a variable length. */
function decayed(pointer: Expression, element: IrType): Expression {
  const type = pointer.kind === "address" ? pointer.base.type : undefined;
  const isArray = pointer.kind === "address" && type?.kind === "array";
  return isArray && type.size !== element.size ? pointer.base : pointer;
}

function flattened(address: Operand): [base: Operand, bytes: number] {
  if (address.kind !== "offset") return [address, 0];
  const [base, bytes] = flattened(address.base);
  return [base, bytes + address.bytes];
}

function realText(text: string): string {
  if (!/^0x[\dA-F]{16}$/.test(text)) return text.startsWith("0x") ? "…" : String(Number(text));
  return String(new Float64Array(BigUint64Array.of(BigInt(text)).buffer)[0]);
}
