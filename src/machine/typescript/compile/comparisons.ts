/** Comparisons and conditions. Loops are made of them, so each calls as few hooks as it can. */
import type { Comparator, TestKind } from "../../../trace/state.ts";
import { COMPARATORS } from "../guest/protocol.ts";
import type { Emitter } from "./emitter.ts";
import type { Flow, Source, Verdict } from "./flow.ts";
import { walk, type Node, type NodeOf } from "./tree.ts";

type Comparison = NodeOf<"BinaryExpression"> & { operator: Comparator };

export function isComparison(node: Node): node is Comparison {
  return node.type === "BinaryExpression" && COMPARATORS.some((each) => each === node.operator);
}

function integerIn(node: Node): Source | undefined {
  const value = node.type === "Literal" ? node.value : undefined;
  const isSmall = typeof value === "number" && (value << 2) >> 2 === value;
  return isSmall ? { kind: "integer", value } : undefined;
}

/** Whether the recorder is sure to hold an operand's value already. */
function isMirrored(out: Emitter, node: Node): boolean {
  if (node.type === "MemberExpression") return node.object.type !== "Super";
  if (node.type !== "Identifier") return integerIn(node) !== undefined;
  const binding = out.bindingOf(node);
  const { routine } = out.scope;
  // No other function can change such a variable while the comparison is being worked out.
  const isOwn = routine.id !== 0 && binding?.scope.routine === routine && !binding.captured;
  return isOwn && !binding.routine;
}

function assigns(node: Node): boolean {
  let found = false;
  walk(node, ({ type }) => (found ||= /^(Assignment|Update)Expression$/.test(type)));
  return found;
}

/** `verdicts` are given in a condition, where no variable is half-way through being set. */
export function comparison(
  out: Emitter,
  node: Comparison,
  verdicts?: Pick<Flow, "ifHeld" | "ifMissed">,
): string {
  const { operator } = node;
  const [left, right] = [out.expression(node.left), out.expression(node.right)];
  const plain = `((${left.code}) ${operator} (${right.code}))`;
  if (!out.traced) return plain;
  const site = out.site(
    node.start,
    { operator, operands: [out.label(node.left, left), out.label(node.right, right)] },
    {
      operands: [left.source ?? integerIn(node.left), right.source ?? integerIn(node.right)],
      ...verdicts,
    },
  );
  if (verdicts && isMirrored(out, node.left) && isMirrored(out, node.right) && !assigns(node))
    return out.markedHook("test", site, plain);
  return out.markedHook("compare", site, left.code, right.code, COMPARATORS.indexOf(operator));
}

/** An expression whose value is only taken for true or false. */
export function truthOf(out: Emitter, node: Node): string {
  const value = out.expression(node);
  return out.traced && value.source ? out.hold(node, value, { isTested: true }).code : value.code;
}

/** The value that a `switch` is given, and a maker of the test for each of its cases. */
export function switchTests(
  out: Emitter,
  node: Node,
): { setUp: string; subject: string; testOf(test: Node): string } {
  const value = out.expression(node);
  if (!out.traced)
    return { setUp: "", subject: value.code, testOf: (test) => out.expression(test).code };
  const held = out.hold(node, value);
  const name = `${out.program.prefix}s`;
  return {
    setUp: `const ${name}=${held.code};`,
    subject: "true",
    testOf(test) {
      const other = out.expression(test);
      const site = out.site(
        test.start,
        { operator: "===", operands: [out.label(node, value), out.label(test, other)] },
        { operands: [held.source, other.source] },
      );
      return out.markedHook("compare", site, name, other.code, COMPARATORS.indexOf("==="));
    },
  };
}

function isAllComparisons(node: Node): boolean {
  if (node.type !== "LogicalExpression") return isComparison(node);
  return node.operator !== "??" && isAllComparisons(node.left) && isAllComparisons(node.right);
}

function settling(out: Emitter, node: Node, ifHeld?: Verdict, ifMissed?: Verdict): string {
  if (node.type !== "LogicalExpression")
    return comparison(out, node as Comparison, { ifHeld, ifMissed });
  const left =
    node.operator === "&&"
      ? settling(out, node.left, undefined, ifMissed)
      : settling(out, node.left, ifHeld, undefined);
  return `(${left} ${node.operator} ${settling(out, node.right, ifHeld, ifMissed)})`;
}

/** A condition made only of comparisons needs no hook of its own: the last one made settles it. */
export function condition(
  out: Emitter,
  test: TestKind,
  /** A `for` loop may have none, and then has only a `start`. */
  node?: Node | null,
  start = 0,
): { code: string; passed: Verdict } {
  const site = out.site(node?.start ?? start, { test, text: node ? out.text(node) : "true" });
  const [passed, failed] = [true, false].map((passed) => ({ site, passed, next: undefined }));
  if (node && isAllComparisons(node)) return { code: settling(out, node, passed, failed), passed };
  Object.assign(out.program.flows[site], { ifHeld: passed, ifMissed: failed });
  return { code: out.watch("test", site, node ? truthOf(out, node) : "true"), passed };
}
