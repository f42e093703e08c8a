import { Parser, UnsupportedIr, nameOf } from "./parser.ts";
import type { BasicBlock, FunctionBody, Instruction, Parameter } from "./syntax.ts";
import { PTR, VOID, integer, memberOf, type IrType } from "./types.ts";

const BINARY = /^(f?add|f?sub|f?mul|[suf]div|[suf]rem|shl|[al]shr|and|or|xor)$/;
const CAST = /^((fp)?trunc|[sz]ext|fpext|fpto[su]i|[su]itofp|ptrtoint|inttoptr|bitcast)$/;

function label(parser: Parser): string {
  parser.skipPast("label");
  return nameOf(parser.next());
}

function parseCall(parser: Parser, instruction: Instruction): void {
  instruction.type = parser.type();
  // A variadic callee's parameter types.
  parser.skipBrackets();
  const callee = parser.value(PTR);
  parser.next();
  instruction.operands = [callee, ...parser.list(")", () => parser.argument())];
  instruction.allocatedType = parser.attachment("!heapallocsite");
  if (instruction.opcode === "invoke") instruction.targets = [label(parser), label(parser)];
  instruction.opcode = "call";
}

/** Operands that are separated by commas, up to the alignment or the attachments. */
function parseOperands(parser: Parser, { operands }: Instruction): void {
  while (parser.accept(",") && !/^(align$|[!\d])/.test(parser.peek())) {
    operands.push(parser.operand());
  }
}

function parseControl(parser: Parser, instruction: Instruction): void {
  const { opcode, operands, targets } = instruction;
  if (opcode === "br") {
    if (parser.peek() !== "label") operands.push(parser.operand());
    while (targets.length <= operands.length) targets.push(label(parser));
  } else if (opcode === "switch") {
    operands.push(parser.operand());
    targets.push(label(parser));
    parser.next();
    parser.list("]", () => operands.push(parser.operand()) + targets.push(label(parser)));
  } else if (opcode === "phi") {
    instruction.type = parser.type();
    while (parser.accept("[")) {
      operands.push(parser.value(instruction.type));
      parser.next();
      targets.push(nameOf(parser.next()));
      parser.next();
      parser.accept(",");
    }
  } else if (opcode === "landingpad") {
    instruction.type = parser.type();
    while (parser.skipPast("catch")) operands.push(parser.operand());
  } else if (opcode === "ret" || opcode === "resume") {
    if (parser.peek() !== "void") operands.push(parser.operand());
  } else if (opcode !== "unreachable") throw new UnsupportedIr(opcode);
}

function parseRest(parser: Parser, instruction: Instruction): void {
  const { opcode, operands } = instruction;
  if (opcode === "call" || opcode === "invoke") parseCall(parser, instruction);
  else if (opcode === "load" || opcode === "alloca" || opcode === "getelementptr") {
    const type = parser.type();
    if (opcode === "load") instruction.type = type;
    else Object.assign(instruction, { type: PTR, elementType: type });
    parseOperands(parser, instruction);
  } else if (/^(store|select|fneg|freeze|extractvalue|insertvalue)$/.test(opcode)) {
    operands.push(parser.operand());
    parseOperands(parser, instruction);
    if (opcode !== "store") instruction.type = operands[opcode === "select" ? 1 : 0].type;
    if (!opcode.endsWith("value")) return;
    instruction.indexes = [];
    for (; /^\d/.test(parser.peek()); parser.accept(",")) {
      instruction.indexes.push(Number(parser.next()));
    }
    if (opcode === "insertvalue") return;
    for (const index of instruction.indexes) {
      instruction.type = memberOf(instruction.type, index).type;
    }
  } else if (BINARY.test(opcode) || opcode === "icmp" || opcode === "fcmp") {
    if (opcode.endsWith("cmp")) instruction.predicate = parser.next();
    const left = parser.operand();
    parser.next();
    operands.push(left, parser.value(left.type));
    instruction.type = instruction.predicate ? integer(1) : left.type;
    instruction.isSigned = parser.has("nsw");
  } else if (CAST.test(opcode)) {
    operands.push(parser.operand());
    instruction.type = parser.type();
  } else parseControl(parser, instruction);
}

/** `#dbg_declare(ptr %x, !12, !DIExpression(), !13)` */
function parseDeclaration(parser: Parser, instruction: Instruction): void {
  const node = (): number => (parser.skipPast(","), Number(parser.next().slice(1)));
  instruction.opcode = "declare";
  parser.next();
  instruction.operands.push(parser.operand());
  instruction.variable = node();
  instruction.isIndirect = parser.has("DW_OP_deref");
  if (parser.has("DW_OP_plus_uconst")) {
    parser.skipPast("DW_OP_plus_uconst");
    parser.accept(",");
    instruction.offset = Number(parser.next());
  }
  parser.skipPast(")");
  instruction.location = node();
}

function parseInstruction(parser: Parser): Instruction {
  const name = parser.peek(1) === "=" ? nameOf(parser.next()) : undefined;
  parser.accept("=");
  parser.accept("tail");
  const instruction: Instruction = {
    opcode: parser.next(),
    name,
    type: VOID,
    operands: [],
    targets: [],
    location: parser.attachment("!dbg"),
  };
  try {
    if (instruction.opcode === "#dbg_declare") parseDeclaration(parser, instruction);
    else parseRest(parser, instruction);
  } catch (error) {
    if (!(error instanceof UnsupportedIr)) throw error;
    // It is a problem only if the run gets this far.
    return { ...instruction, opcode: "unsupported", operands: [], predicate: error.message };
  }
  return instruction;
}

function parseParameters(parser: Parser): Pick<FunctionBody, "parameters" | "isVariadic"> {
  while (parser.next()[0] !== "@");
  parser.next();
  let isVariadic = false;
  const parameters = parser.list(")", (): Parameter[] => {
    if ((isVariadic = parser.accept("..."))) return [];
    return [{ type: parser.type(), ...parser.attributes(), name: nameOf(parser.next()) }];
  });
  return { parameters: parameters.flat(), isVariadic };
}

/** `text` runs from "define" to just before the closing brace. */
export function parseFunction(text: string, namedType: (name: string) => IrType): FunctionBody {
  // Invokes, switches and landing pads go on over further lines.
  const [header, ...lines] = text.replace(/\n(?= {4}[^#]| {2}\])/g, " ").split("\n");
  const blocks: BasicBlock[] = [];
  const definitions = new Map<string, Instruction>();
  for (const line of lines) {
    if (line === "" || line.startsWith("    #dbg_label") || line.startsWith("    #dbg_value")) {
      continue;
    }
    if (line[0] !== " ") {
      const label = /^"?(.*?)"?:(?: |$)/.exec(line)?.[1] ?? "";
      blocks.push({ label, instructions: [] });
      continue;
    }
    // Clang's own helpers leave their first block without a label.
    if (blocks.length === 0) blocks.push({ label: "", instructions: [] });
    const instruction = parseInstruction(new Parser(line, namedType));
    if (instruction.name !== undefined) definitions.set(instruction.name, instruction);
    blocks[blocks.length - 1].instructions.push(instruction);
  }
  return { ...parseParameters(new Parser(header, namedType)), blocks, definitions };
}
