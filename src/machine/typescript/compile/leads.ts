/** Finds the events after which the next step is certain. */
import type { Emitter } from "./emitter.ts";
import type { Lead } from "./flow.ts";
import { walk, type Node } from "./tree.ts";

function endsInWrite(out: Emitter, node: Node): boolean {
  if (node.type === "ExpressionStatement") return endsInWrite(out, node.expression);
  const isVariable = (target?: Node): boolean =>
    target?.type === "Identifier" && out.bindingOf(target) !== undefined;
  if (node.type === "VariableDeclaration") return isVariable(node.declarations.at(-1)?.id);
  if (node.type === "UpdateExpression") return isVariable(node.argument);
  if (node.type !== "AssignmentExpression") return false;
  const { left, operator } = node;
  if (left.type !== "MemberExpression") return isVariable(left) && /^[-+*/%]?=$/.test(operator);
  return (
    operator === "=" && left.object.type !== "Super" && left.property.type !== "PrivateIdentifier"
  );
}

/** The write that ends a statement that has just been rewritten. Its site is the latest. */
export function leadOf(out: Emitter, node: Node): Lead | undefined {
  return out.traced && endsInWrite(out, node) ? out.program.flows.at(-1) : undefined;
}

/** Whether a loop's next turn can be reached other than from the end of its body. */
export function hasContinue(body: Node): boolean {
  let found = false;
  walk(body, ({ type }) => (found ||= type === "ContinueStatement"));
  return found;
}

/** The code that begins a step: none, if the lead can stand for it. */
export function opening(out: Emitter, site: number, call: string, lead?: Lead): string {
  if (!lead || !out.traced) return call;
  lead.next = site;
  return `${out.mark(site)}0`;
}
