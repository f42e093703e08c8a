/** Reads what the parameters of pasted functions stand for, from their names and their use. */
import type { Parameter, Role, Signature } from "../../../trace/signature.ts";
import { rolesByName } from "../../roles.ts";
import type { Binding, Scopes } from "./scopes.ts";
import { isFunction, type FunctionNode, type Node, type NodeOf } from "./tree.ts";

/** For a name that says nothing, by its place among the parameters other than the list. */
const GUESSES: Record<"only" | "earlier" | "last", Role[]> = {
  only: ["length", "last-index", "zero", "largest"],
  earlier: ["zero", "length", "last-index"],
  last: ["last-index", "length", "zero", "largest"],
};

/** The role of an argument such as `0`, `a.length` or `n - 1`. */
function roleOfArgument(node: Node | undefined): Role | undefined {
  if (node?.type === "Literal") return node.value === 0 ? "zero" : undefined;
  if (node?.type === "MemberExpression") {
    const isLength = node.property.type === "Identifier" && node.property.name === "length";
    return isLength ? "length" : undefined;
  }
  if (node?.type !== "BinaryExpression" || node.operator !== "-") return undefined;
  const isLessOne = node.right.type === "Literal" && node.right.value === 1;
  return isLessOne && roleOfArgument(node.left) === "length" ? "last-index" : undefined;
}

class Reader {
  private readonly uses = new Map<Binding, Node[]>();
  private readonly scopes: Scopes;

  constructor(scopes: Scopes) {
    this.scopes = scopes;
    for (const [node, binding] of scopes.resolved) {
      if (!this.uses.get(binding)?.push(node)) this.uses.set(binding, [node]);
    }
  }

  private callsOf(binding: Binding | undefined): NodeOf<"CallExpression">[] {
    return ((binding && this.uses.get(binding)) ?? []).flatMap((use) => {
      const parent = this.scopes.parents.get(use);
      return parent?.type === "CallExpression" && parent.callee === use ? parent : [];
    });
  }

  private isUsedAsList(binding: Binding | undefined): boolean {
    return ((binding && this.uses.get(binding)) ?? []).some((use) => {
      const parent = this.scopes.parents.get(use);
      if (parent?.type === "MemberExpression") return parent.object === use;
      return parent?.type === "SpreadElement" || parent?.type === "ForOfStatement";
    });
  }

  parametersOf(binding: Binding, routine: FunctionNode): Parameter[] {
    const declared = routine.params.map((node) => {
      const target = node.type === "AssignmentPattern" ? node.left : node;
      const name = target.type === "Identifier" ? target.name : "";
      const variable = this.scopes.opened.get(routine)?.names.get(name);
      const isList = target.type === "ArrayPattern" || this.isUsedAsList(variable);
      const isOptional = node !== target || node.type === "RestElement";
      return { name, isList, isOptional, isCalled: this.callsOf(variable).length > 0 };
    });
    // The list comes first, unless what comes first is named as a number and not used as a list.
    const list = Math.max(
      0,
      declared.findIndex(({ name, isList }) => isList || !rolesByName(name)),
    );
    const needed = Math.max(
      list,
      declared.findLastIndex(({ isOptional }) => !isOptional),
    );
    const outerCalls = this.callsOf(binding).filter(
      ({ start }) => start < routine.start || start >= routine.end,
    );

    return declared.slice(0, needed + 1).map(({ name, isList, isCalled }, at) => {
      const known = (...roles: Role[]): Parameter => ({ name, roles, isKnown: true });
      if (at === list) return known("list");
      if (isCalled) return known();
      // How the program itself calls the function is better evidence than any name.
      const shown = outerCalls.flatMap((call) => roleOfArgument(call.arguments[at]) ?? []);
      if (shown.length > 0) return known(...new Set(shown));
      const named = isList ? (["copy", "empty"] satisfies Role[]) : rolesByName(name);
      const place = needed === 1 ? "only" : at < needed ? "earlier" : "last";
      if (!named) return { name, roles: GUESSES[place], isKnown: false };
      // In `sort(a, m, n)` or `sort(a, lo, n)`, `n` may be an index.
      return name === "n" && needed > 1 ? known(...named, "last-index") : known(...named);
    });
  }
}

/** In the order of the source. */
export function signaturesOf(tree: NodeOf<"Program">, scopes: Scopes): Signature[] {
  const takers = [...(scopes.opened.get(tree)?.names.values() ?? [])]
    .flatMap((binding) => {
      const routine = binding?.file === 0 ? binding.routine : undefined;
      return binding && isFunction(routine) && routine.params.length > 0
        ? { binding, routine }
        : [];
    })
    .sort((a, b) => a.routine.start - b.routine.start);
  const reader = new Reader(scopes);
  return takers.map(({ binding, routine }) => {
    const users = [...binding.usedBy].flatMap(({ node }) => node ?? []);
    const callers = takers.filter(({ routine: { start, end } }) => {
      return (
        start !== routine.start && users.some((user) => start <= user.start && user.end <= end)
      );
    });
    return {
      name: binding.name,
      parameters: reader.parametersOf(binding, routine),
      callers: callers.map((caller) => caller.binding.name),
    };
  });
}
