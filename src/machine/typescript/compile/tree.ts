import type * as Acorn from "acorn";

export type Node = Acorn.AnyNode;
export type NodeOf<T extends Node["type"]> = Extract<Node, { type: T }>;
export type FunctionNode = NodeOf<
  "FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression"
>;

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value && "start" in value;
}

/** In source order. A shorthand property's key is left out, as its value covers the same text. */
export function childrenOf(node: Node): Node[] {
  if (node.type === "Property" && node.shorthand) return [node.value];
  const children: Node[] = [];
  for (const field of Object.values(node) as unknown[]) {
    if (isNode(field)) children.push(field);
    else if (Array.isArray(field)) for (const item of field) if (isNode(item)) children.push(item);
  }
  return children.length > 1 ? children.sort((a, b) => a.start - b.start) : children;
}

export function walk(node: Node, visit: (node: Node, parent?: Node) => void, parent?: Node): void {
  visit(node, parent);
  for (const child of childrenOf(node)) walk(child, visit, node);
}

export function isFunction(node: Node | null | undefined): node is FunctionNode {
  return (
    node?.type === "FunctionDeclaration" ||
    node?.type === "FunctionExpression" ||
    node?.type === "ArrowFunctionExpression"
  );
}

export const isLoop = (node: Node): boolean => /^(For|While|DoWhile)/.test(node.type);

/** The variables that a pattern binds or assigns. */
export function namesIn(pattern: Node | null | undefined): NodeOf<"Identifier">[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap(namesIn);
    case "Property":
      return namesIn(pattern.value);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** The key of a property or member, when the source spells it out. */
export function writtenKey(key: Node, computed: boolean): string | undefined {
  if (computed) return undefined;
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" ? key.name : String((key as NodeOf<"Literal">).value);
}

/** The name that JavaScript gives an anonymous function or class from where it stands. */
export function inferredName(node: Node, parent: Node | undefined): string | undefined {
  const nameOf = (target: Node): string | undefined =>
    target.type === "Identifier" ? target.name : undefined;
  switch (parent?.type) {
    case "VariableDeclarator":
      return nameOf(parent.id);
    case "AssignmentPattern":
      return nameOf(parent.left);
    case "AssignmentExpression":
      return /^(\|\||&&|\?\?)?=$/.test(parent.operator) ? nameOf(parent.left) : undefined;
    case "Property":
    case "PropertyDefinition":
    case "MethodDefinition":
      return parent.value === node ? writtenKey(parent.key, parent.computed) : undefined;
    case "ExportDefaultDeclaration":
      return "default";
    default:
      return undefined;
  }
}
