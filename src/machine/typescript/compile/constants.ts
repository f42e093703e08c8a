import type { Emitter } from "./emitter.ts";
import type { Flow } from "./flow.ts";
import type { ParsedFile } from "./parse.ts";
import type { Node, NodeOf } from "./tree.ts";

/** The top-level names that a request may give other values, each with the value written. */
export function replaceableConstants({ tree }: ParsedFile): Map<string, Node> {
  const values = new Map<string, Node>();
  for (const statement of tree.body) {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (node?.type !== "VariableDeclaration") continue;
    for (const { id, init } of node.declarations) {
      if (init && id.type === "Identifier") values.set(id.name, init);
    }
  }
  return values;
}

function constancyOf(out: Emitter, node: NodeOf<"Identifier">): Flow["constant"] {
  const binding = out.bindingOf(node);
  if (binding?.file === out.fileIndex) {
    if (!binding.constant || binding.constant === node) return undefined;
    const { parents } = out.program.scopes;
    const assignment = parents.get(node) ?? node;
    const owner = parents.get(assignment);
    const isTest = owner && "test" in owner && owner.test === assignment;
    return isTest && "operator" in assignment && assignment.operator === "="
      ? "tested"
      : "declared";
  }
  const isImported = out.file.tree.body.some(
    (one) =>
      one.type === "ImportDeclaration" &&
      one.specifiers.some(({ local }) => local.name === node.name),
  );
  return isImported ? "imported" : undefined;
}

/**
 * Code for a variable that is assigned to. QuickJS gives no line for an assignment to a constant,
 * so that is made in a setter, whose own line the stack trace then shows.
 */
export function assignable(out: Emitter, node: NodeOf<"Identifier">): string {
  const { name } = node;
  const constant = constancyOf(out, node);
  if (!constant) return name;
  const site = out.site(node.start, {}, { constant });
  const given = `${out.scratch}v`;
  return `({get it(){return ${name}},${out.mark(site)}set it(${given}){${name}=${given}}}).it`;
}
