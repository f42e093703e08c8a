import { dereference, isKnown, type Expression } from "../../debug/expression-tree.ts";
import type { FunctionInfo } from "../../debug/info.ts";
import { memberWhere } from "../../debug/members.ts";
import type { CppType } from "../../debug/types.ts";
import { calleeOf, type Argument, type Instruction } from "../../ir/syntax.ts";
import type { Routine } from "../../vm/code.ts";
import type { Link } from "../../vm/link.ts";
import { formOf } from "../mirror/forms.ts";
import { planComparison, resultOf } from "./comparisons.ts";
import { nameOf, type Operands } from "./operands.ts";
import type { Access, CallArgument, CallPlan } from "./probes.ts";
import type { Spot } from "./sites.ts";

/** Methods that change nothing and compare nothing. A map's subscript does both. */
const ONLY_LOOKS =
  /^(operator(\[\]|\*|->| bool)|at|front|back|top|data|c_str|get|size|length|empty|c?r?(begin|end))$/;

export const isConstructor = ({ name, owner }: FunctionInfo): boolean =>
  owner?.kind === "record" && owner.tag === name;

/** A destructor, or the end of a `catch`. These stand at the braces that end things. */
export const isCleanup = (instruction: Instruction, info: FunctionInfo | undefined): boolean =>
  (info?.name.startsWith("~") ?? false) ||
  /^__cxa_(end_catch|free_exception)/.test(calleeOf(instruction) ?? "");

function roleOf(
  instruction: Instruction,
  given: Argument[],
  info: FunctionInfo | undefined,
): CallPlan["role"] {
  const [first, , third] = given;
  if (instruction.allocatedType !== undefined) return "allocates";
  if (isCleanup(instruction, info)) return "destroys";
  if (first?.isResult || (info && isConstructor(info))) return "builds";
  if (info?.name === "operator=" || calleeOf(instruction)?.startsWith("llvm.memcpy"))
    return "assigns";
  if (!info?.isStandard || !first) return "other";
  if (/^(iter_)?swap$/.test(info.name) && !third) return "swaps";
  if (/^(operator(?!\[)|getline)/.test(info.name)) return "other";
  return info.owner ? "method" : "algorithm";
}

/** `v` in `v.begin() + 1`, and `a` in `a + n` and `&a[2]`. */
function rangeOf(expression: Expression): Expression {
  if (expression.kind === "binary") return rangeOf(expression.left);
  if (expression.kind === "call" && /begin|end|data/.test(expression.name))
    return expression.base ?? expression.given[0] ?? expression;
  if (expression.kind !== "address") return expression;
  return expression.base.kind === "subscript" ? expression.base.base : expression.base;
}

export class CallPlanner {
  private readonly link: Link;
  private readonly routine: Routine;
  private readonly operands: Operands;

  constructor(link: Link, routine: Routine, operands: Operands) {
    this.link = link;
    this.routine = routine;
    this.operands = operands;
  }

  /** `following` are the function's instructions after it. */
  plan(instruction: Instruction, spot: Spot | undefined, following: () => Instruction[]): CallPlan {
    const { operands, link, routine } = this;
    const info = operands.expressions.calleeInfo(instruction);
    const symbol = calleeOf(instruction);

    const isLibrary = symbol !== undefined && info?.position === undefined;
    const given = instruction.operands.slice(1);
    const into = isLibrary && given[0]?.isResult ? given.shift() : undefined;
    const role = roleOf(instruction, given, info);
    const size = symbol?.startsWith("llvm.memcpy") ? given[2] : undefined;
    const made = given[0]?.isResult
      ? info?.signature()[0]
      : role === "builds" || role === "destroys"
        ? info?.owner
        : undefined;
    const mayChange = isLibrary || role !== "other";
    const call: CallPlan = {
      kind: "call",
      name: info?.name ?? symbol ?? "",
      step: undefined,
      given: given.map((each, at) =>
        this.argument(each, mayChange, at === 0 ? made : undefined, at < 2 ? size : undefined),
      ),
      into: into && this.argument(into, true, info?.signature()[0]),
      result: resultOf(operands, instruction),
      held: -1,
      isLibrary,
      role,
    };
    if (role === "method" || role === "algorithm") call.subject = this.subject(given[0], role);
    if (isLibrary && /^operator[<>=!]/.test(call.name) && instruction.type.size === 1)
      call.comparing = planComparison(operands, instruction, given, spot);
    if (instruction.allocatedType !== undefined) {
      const form = formOf(link.types.of(routine.module.node(instruction.allocatedType)));
      call.allocates = { form, cookie: cookieOf(instruction, following()) };
    }
    return call;
  }

  private subject(first: Argument, role: CallPlan["role"]): Access | undefined {
    const { operands } = this;
    const whole = operands.expressions.argument(first);
    const subject = role === "method" ? whole : rangeOf(whole);
    if (!isKnown(subject)) return undefined;
    const keys: Access["keys"] = [];
    const site = operands.site({ base: operands.label(subject, keys) });
    return { site, plainSite: site, keys, isSubscript: false };
  }

  /** `size` is that of a copy of memory, which is how a plain struct is assigned. */
  private argument(
    operand: Argument,
    mayChange: boolean,
    made?: CppType,
    size?: Argument,
  ): CallArgument {
    const { operands } = this;
    const { expressions } = operands;
    const isCopied = operand.byValue !== undefined || nameOf(operand).startsWith("agg.tmp");
    const isPlace = Boolean(operand.isReference || operand.isResult || isCopied || size);
    if (operand.type.kind !== "ptr") return { ...operands.value(operand), isCopied };
    let place = isPlace ? expressions.place(operand) : pointedAt(expressions.value(operand));
    const bytes = made?.size ?? (size?.kind === "integer" ? Number(size.value) : undefined);
    // A struct's last padding is not always copied.
    if (bytes !== undefined) place = memberWhere(place, 0, (type) => type.size < bytes + 8);
    const form = formOf(place.type && (!made || place.type.size >= made.size) ? place.type : made);
    const input = isPlace ? operands.input(operand, form, true) : operands.value(operand);
    const isTemporary = nameOf(operand).includes(".tmp") && place.kind !== "subscript";
    const access =
      mayChange && !isTemporary
        ? operands.access(place, undefined, (made && !operand.isResult) || undefined)
        : undefined;
    return { ...input, isCopied, changes: { form, access } };
  }
}

/** An array that is passed stands for all of itself. */
function pointedAt(pointer: Expression): Expression {
  return pointer.type?.kind === "array" && pointer.kind !== "binary"
    ? pointer
    : dereference(pointer);
}

/** How many bytes `new[]` sets aside to count objects that have destructors. */
function cookieOf({ name }: Instruction, following: Instruction[]): number {
  const past = following.find(
    ({ opcode, operands, elementType, name: own = "" }) =>
      opcode === "getelementptr" &&
      nameOf(operands[0]) === name &&
      elementType?.size === 1 &&
      /^\d/.test(own),
  )?.operands[1];
  return past?.kind === "integer" ? Number(past.value) : 0;
}

export const onlyLooks = ({ isLibrary, name, given, into }: CallPlan): boolean =>
  isLibrary &&
  !into &&
  ONLY_LOOKS.test(name) &&
  given[0] !== undefined &&
  !given[0].form.isMap &&
  given[0].form.kind !== "opaque";
