/** Finds the variables that are or feed a subscript, so that views can draw them as markers. */
import { INDEXING_METHOD, type Subscript } from "../../../trace/program-map.ts";
import type { Binding, Scopes } from "./scopes.ts";
import { isFunction, walk, writtenKey, type Node, type NodeOf } from "./tree.ts";

const LONGEST_PATH = 2;
const SIZE_NAME = /^(n\d?|len|length|size|count|capacity|gap|width)$/i;

interface Facts {
  subscripts: { key: Node; array: Subscript }[];
  /** What each variable is given. An undefined value stands for `++`, `+=` and the like. */
  values: Map<Binding, (Node | undefined)[]>;
  comparedPairs: [Node, Node][];
  calls: NodeOf<"CallExpression">[];
}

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

export function findMarkers(trees: Node[], scopes: Scopes): Map<Binding, Subscript[]> {
  const bindingOf = (node: Node): Binding | undefined => scopes.resolved.get(node);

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

  const facts: Facts = { subscripts: [], values: new Map(), comparedPairs: [], calls: [] };
  function give(target: Node, value: Node | undefined): void {
    const binding = bindingOf(target);
    if (!binding) return;
    if (!facts.values.has(binding)) facts.values.set(binding, []);
    facts.values.get(binding)?.push(value);
  }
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
      facts.calls.push(node);
      const {
        callee,
        arguments: [key],
      } = node;
      if (callee.type !== "MemberExpression" || !key) return;
      const method = writtenKey(callee.property, callee.computed) ?? "";
      const array = INDEXING_METHOD.test(method) && pathOf(callee.object);
      if (array) facts.subscripts.push({ key, array });
    } else if (node.type === "BinaryExpression" && /^[<>]=?$/.test(node.operator)) {
      facts.comparedPairs.push([node.left, node.right], [node.right, node.left]);
    }
  }
  for (const tree of trees) walk(tree, collect);

  /** A length or a stride feeds subscripts, but is no position in the array. */
  function isSize(binding: Binding): boolean {
    const measures = (value: Node | undefined): boolean => {
      let isMeasure = value !== undefined && !isFunction(value);
      let usesLength = false;
      if (value) {
        walk(value, (node, parent) => {
          if (node.type !== "Identifier" || scopes.globals.has(node)) return;
          if (SIZE_NAME.test(node.name) || bindingOf(node) === binding) usesLength = true;
          else if (parent?.type !== "MemberExpression") isMeasure = false;
        });
      }
      return isMeasure && usesLength;
    };
    return SIZE_NAME.test(binding.name) || (facts.values.get(binding)?.every(measures) ?? false);
  }

  const markers = new Map<Binding, Subscript[]>();
  const pending: [Binding, Subscript][] = [];
  function mark(expression: Node | undefined, array: Subscript, isSubscript = false): void {
    for (const anchor of anchors(expression)) {
      const binding = bindingOf(anchor);
      if (!binding || array.fields.length > LONGEST_PATH || array.depth > LONGEST_PATH) continue;
      if (!(isSubscript && anchor === expression) && isSize(binding)) continue;
      const known = markers.get(binding) ?? [];
      if (known.some((other) => JSON.stringify(other) === JSON.stringify(array))) continue;
      markers.set(binding, [...known, array]);
      pending.push([binding, array]);
    }
  }

  /** `swap(a, i, j)` makes the caller's `i` and `j` markers of the caller's `a`. */
  function markArguments(parameter: Binding, array: Subscript): void {
    const routine = parameter.scope.routine.node;
    if (!isFunction(routine)) return;
    const position = (id: number): number =>
      routine.params.findIndex((param) => {
        return bindingOf(param.type === "AssignmentPattern" ? param.left : param)?.id === id;
      });
    for (const call of facts.calls) {
      if (bindingOf(call.callee)?.routine !== routine) continue;
      const arrayAt = position(array.variable);
      const passed = arrayAt < 0 ? undefined : pathOf(call.arguments[arrayAt]);
      if (arrayAt >= 0 && !passed) continue;
      mark(call.arguments[position(parameter.id)], {
        variable: passed?.variable ?? array.variable,
        fields: [...(passed?.fields ?? []), ...array.fields],
        depth: (passed?.depth ?? 0) + array.depth,
      });
    }
  }

  /** In `a[lo + k] = merged[k]`, `k` is a place in `merged` and only a distance in `a`. */
  function placesIn(key: Node): Node[] {
    if (key.type !== "BinaryExpression" || key.operator !== "+") return [key];
    const terms = [key.left, key.right];
    if (!terms.every(bindingOf)) return [key];
    return terms.filter((term) => !wholeSubscripts.has(bindingOf(term)));
  }

  const wholeSubscripts = new Set(facts.subscripts.map(({ key }) => bindingOf(key)));
  for (const { key, array } of facts.subscripts) {
    for (const place of placesIn(key)) mark(place, array, place === key);
  }
  for (const [binding, array] of pending) {
    for (const value of facts.values.get(binding) ?? []) mark(value, array);
    if (binding.isParameter) markArguments(binding, array);
    for (const [side, bound] of facts.comparedPairs) {
      if (bindingOf(side) === binding && bound.type === "Identifier") mark(bound, array);
    }
  }
  return markers;
}
