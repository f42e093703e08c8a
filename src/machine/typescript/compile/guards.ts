/** Finds the reads that expect `undefined`, as in `counts[x] ?? 0`, so that none is called a slip. */
import type { Scopes } from "./scopes.ts";
import type { Node } from "./tree.ts";

const isNothing = (node: Node): boolean =>
  (node.type === "Identifier" && node.name === "undefined") ||
  (node.type === "Literal" && node.raw === "null");

function isTested(scopes: Scopes, node: Node): boolean {
  const parent = scopes.parents.get(node);
  switch (parent?.type) {
    case "BinaryExpression":
      return /^[!=]==?$/.test(parent.operator) && [parent.left, parent.right].some(isNothing);
    case "LogicalExpression":
      return parent.left === node || isTested(scopes, parent);
    case "AssignmentExpression":
      return parent.left === node && /^(\|\||&&|\?\?)=$/.test(parent.operator);
    case "UnaryExpression":
      return parent.operator === "!" || parent.operator === "typeof";
    case "MemberExpression":
      return parent.optional && parent.object === node;
    default:
      return parent !== undefined && "test" in parent && parent.test === node;
  }
}

/** Whether a value is tested for being there, at once or in the variable that it is given to. */
export function isGuarded(scopes: Scopes, node: Node): boolean {
  if (isTested(scopes, node)) return true;
  const parent = scopes.parents.get(node);
  const variable = parent?.type === "VariableDeclarator" && scopes.resolved.get(parent.id);
  if (!variable) return false;
  for (const [use, binding] of scopes.resolved) {
    if (binding === variable && isTested(scopes, use)) return true;
  }
  return false;
}
