/** Captured variables: the cells that hold them, and the functions that hold on to those. */
import type { Emitter } from "./emitter.ts";
import type { Binding } from "./scopes.ts";
import { childrenOf, isFunction, type Node } from "./tree.ts";

/** The outer variables that a function, or any function inside a class, names. */
function capturedBy(out: Emitter, node: Node): Binding[] {
  if (isFunction(node) || node.type === "StaticBlock")
    return [...out.scopeOf(node).routine.captures];
  return [...new Set(childrenOf(node).flatMap((child) => capturedBy(out, child)))];
}

/** Records what `node` holds on to. The holder is the value of `code`, or its method `key`. */
export function withClosures(out: Emitter, node: Node, code: string, key?: string): string {
  const held = out.traced ? capturedBy(out, node) : [];
  if (held.length === 0) return code;
  const site = out.site(node.start, {}, { holds: held.map(({ id }) => id) });
  const cellList = `[${held.map((binding) => out.cellName(binding)).join(",")}]`;
  return out.hook("closure", site, code, cellList, JSON.stringify(key) ?? "void 0");
}

function ownBindings(out: Emitter): Binding[] {
  const { scope } = out;
  return [...scope.names.values()].flatMap((binding) => (binding?.scope === scope ? binding : []));
}

/** For each captured variable of the current scope, `name=` a call that gives it a cell. */
export function cellAssignments(out: Emitter, hook: "cell" | "copyCell"): string[] {
  return ownBindings(out)
    .filter(({ captured }) => captured && out.traced)
    .map((binding) => {
      const site = out.site(0, {}, { variable: binding.id });
      return `${out.cellName(binding)}=${out.hook(hook, site)}`;
    });
}

export function cells(out: Emitter): string {
  const assignments = cellAssignments(out, "cell");
  return assignments.length > 0 ? `const ${assignments.join(",")};` : "";
}

export function declared(out: Emitter, node: Node, name: string): string {
  if (!out.traced) return "";
  const code = withClosures(out, node, name);
  return `${out.wrote(out.scope.names.get(name), node, code, { isSilent: true }, true)};`;
}

export function hoistedFunctions(out: Emitter): string {
  return ownBindings(out)
    .map(({ routine, name }) =>
      routine?.type === "FunctionDeclaration" ? declared(out, routine, name) : "",
    )
    .join("");
}
