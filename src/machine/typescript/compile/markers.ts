/** Gathers what the rules for markers need to know of a TypeScript program. */
import { INDEXING_METHOD, type Subscript } from "../../../trace/program-map.ts";
import { Facts, markersOf, type Name } from "../../record/markers.ts";
import type { Binding, Scopes } from "./scopes.ts";
import { isFunction, walk, writtenKey, type Node, type NodeOf } from "./tree.ts";

/** The variables that an index expression starts from: `lo` and `hi` in `(lo + hi) / 2`. */
function anchors(node: Node | undefined): Node[] {
  switch (node?.type) {
    case "Identifier":
      return [node];
    case "UpdateExpression":
    case "UnaryExpression":
      return anchors(node.argument);
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(anchors);
    case "CallExpression": {
      const owner = node.callee.type === "MemberExpression" ? node.callee.object : undefined;
      const isMath = owner?.type === "Identifier" && owner.name === "Math";
      return isMath ? node.arguments.flatMap(anchors) : [];
    }
    case "BinaryExpression":
      return (/^[+*]$/.test(node.operator) ? [node.left, node.right] : [node.left]).flatMap(
        anchors,
      );
    default:
      return [];
  }
}

/** By the id of the variable. */
export function findMarkers(trees: Node[], scopes: Scopes): Map<number, Subscript[]> {
  const bindingOf = (node: Node): Binding | undefined => scopes.resolved.get(node);
  const variableOf = (node: Node): number | undefined => bindingOf(node)?.id;

  function pathOf(node: Node | undefined): Subscript | undefined {
    if (node?.type !== "MemberExpression") {
      const binding = node && bindingOf(node);
      return binding && { variable: binding.id, fields: [], depth: 0 };
    }
    const base = pathOf(node.object);
    const field = writtenKey(node.property, node.computed);
    if (!base || field === undefined) return base && { ...base, depth: base.depth + 1 };
    return base.depth === 0 ? { ...base, fields: [...base.fields, field] } : undefined;
  }

  const facts = new Facts<Node>();
  const calls: NodeOf<"CallExpression">[] = [];
  const give = (target: Node, value: Node | undefined): void =>
    facts.give(variableOf(target), value);
  function collect(node: Node): void {
    if (node.type === "MemberExpression" && node.computed) {
      const array = pathOf(node.object);
      if (array) facts.subscripts.push({ key: node.property, array });
    } else if (node.type === "VariableDeclarator" && node.init) give(node.id, node.init);
    else if (node.type === "UpdateExpression") give(node.argument, undefined);
    else if (node.type === "AssignmentExpression") {
      if (/^[+-]?=$/.test(node.operator))
        give(node.left, node.operator === "=" ? node.right : undefined);
    } else if (node.type === "CallExpression") {
      calls.push(node);
      const {
        callee,
        arguments: [key],
      } = node;
      if (callee.type !== "MemberExpression" || !key) return;
      const method = writtenKey(callee.property, callee.computed) ?? "";
      const array = INDEXING_METHOD.test(method) && pathOf(callee.object);
      if (array) facts.subscripts.push({ key, array });
    } else if (node.type === "BinaryExpression" && /^[<>]=?$/.test(node.operator)) {
      facts.comparisons.push([node.left, node.right]);
    }
  }
  for (const tree of trees) walk(tree, collect);

  const bindings = new Map([...scopes.resolved.values()].map((binding) => [binding.id, binding]));
  return markersOf<Node>(facts, {
    nameOf: (variable) => bindings.get(variable)?.name ?? "",
    variableOf,
    anchorsOf: anchors,
    termsOf: (node) =>
      node.type === "BinaryExpression" && node.operator === "+"
        ? [node.left, node.right]
        : undefined,
    pathOf,
    namesIn(value) {
      const names: Name[] = [];
      if (isFunction(value)) return names;
      walk(value, (node, parent) => {
        if (node.type !== "Identifier" || scopes.globals.has(node)) return;
        names.push({
          name: node.name,
          variable: variableOf(node),
          isMember: parent?.type === "MemberExpression",
        });
      });
      return names;
    },
    callsOf(variable) {
      const { isParameter, scope } = bindings.get(variable) ?? {};
      const routine = scope?.routine.node;
      if (!isParameter || !routine || !isFunction(routine)) return undefined;
      return {
        parameters: routine.params.map((param) =>
          variableOf(param.type === "AssignmentPattern" ? param.left : param),
        ),
        calls: calls
          .filter(({ callee }) => bindingOf(callee)?.routine === routine)
          .map((call) => call.arguments),
      };
    },
  });
}
