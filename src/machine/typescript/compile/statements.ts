import type { StatementKind } from "../../../trace/state.ts";
import { declarators, leafWrites, pattern, type Leaf } from "./assignments.ts";
import { cells, declared } from "./closures.ts";
import { condition, switchTests } from "./comparisons.ts";
import type { Emitter, Statement } from "./emitter.ts";
import { effect, expression } from "./expressions.ts";
import { classOrFunction } from "./functions.ts";
import { leadOf } from "./leads.ts";
import { loop } from "./loops.ts";
import { block, body, returned, statements, step } from "./steps.ts";
import { isLoop, namesIn, type Node, type NodeOf } from "./tree.ts";

export const moduleName = (file: number): string => `program-${file}`;

/** Stripping types turns an enum into a function called on the spot, which nobody wrote. */
function enumName(node: Node): Node | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "FunctionExpression") return undefined;
  const [argument] = node.arguments;
  if (argument?.type !== "LogicalExpression" || argument.right.type !== "AssignmentExpression")
    return undefined;
  const isEnumBody =
    node.callee.body.body.length > 0 &&
    node.callee.body.body.every((part) => {
      if (part.type === "VariableDeclaration" || part.type === "EmptyStatement") return true;
      return part.type === "ExpressionStatement" && part.expression.type === "AssignmentExpression";
    });
  return isEnumBody && argument.left.type === "Identifier" ? argument.left : undefined;
}

function tryStatement(out: Emitter, node: NodeOf<"TryStatement">): string {
  // An `await` that throws skips its own resumption.
  const resume = out.frame ? `${out.hook("resume", out.frame)};` : "";
  let code = `try${block(out, node.block)}`;
  const { handler, finalizer } = node;
  if (handler) {
    const error = `${out.program.prefix}e`;
    const leaves: Leaf[] = [];
    code += out.within(handler, () => {
      const target =
        handler.param && `let ${pattern(out, handler.param, undefined, leaves)}=${error};`;
      const opening = step(out, "catch", handler.start).code;
      const writes = [...leafWrites(out, leaves, true), ""].join(";");
      const first = `${resume}${out.hook("caught", error)};${opening}${cells(out)}${target ?? ""}${writes}`;
      return `catch(${error})${block(out, handler.body, first)}`;
    });
  }
  return finalizer ? `${code}finally${block(out, finalizer, resume)}` : code;
}

function switchStatement(out: Emitter, node: NodeOf<"SwitchStatement">): Statement {
  const before = step(out, "switch", node.start, node.discriminant.end);
  const { setUp, subject, testOf } = switchTests(out, node.discriminant);
  return out.within(node, () => {
    const clauses = node.cases.map(({ test, consequent }) => {
      return `${test ? `case ${testOf(test)}` : "default"}:${statements(out, consequent)}`;
    });
    return { before, code: `{${cells(out)}${setUp}switch(${subject}){${clauses.join("")}}}` };
  });
}

/** QuickJS can `continue` only at a loop's nearest label, so a run of labels becomes one. */
function labelled(out: Emitter, node: NodeOf<"LabeledStatement">): Statement {
  const outer = out.labels;
  out.labels = new Map(outer);
  let body: Node = node;
  for (; body.type === "LabeledStatement"; body = body.body)
    out.labels.set(body.label.name, node.label.name);
  const inner = statement(out, body);
  out.labels = outer;
  // A `break` can pass over the write that ends it.
  return {
    ...inner,
    lead: undefined,
    code: `${node.label.name}:${isLoop(body) ? inner.code : `{${inner.code}}`}`,
  };
}

function moduleStatement(out: Emitter, node: Node & { source: NodeOf<"Literal"> }): Statement {
  const file = out.file.imports.get(String(node.source.value));
  const name = file === undefined ? String(node.source.value) : moduleName(file);
  return { code: `${out.slice(node.start, node.source.start)}"${name}";` };
}

export function statement(out: Emitter, node: Node): Statement {
  const stepped = (kind: StatementKind, emit: (site: number) => string): Statement => {
    const before = step(out, kind, node.start, node.end);
    return { before, code: `${emit(before.site)};`, lead: leadOf(out, node) };
  };
  if ("source" in node && node.source)
    return moduleStatement(out, { ...node, source: node.source as NodeOf<"Literal"> });
  switch (node.type) {
    case "ExpressionStatement": {
      if (node.directive) break;
      const name = enumName(node.expression);
      if (!name) return stepped("expression", () => effect(out, node.expression));
      const code = `${out.slice(node.start, node.end)};`;
      return {
        code,
        after: out.traced ? `${out.wrote(out.bindingOf(name), name, out.text(name), {})};` : "",
      };
    }
    case "VariableDeclaration":
      return stepped("declare", () => `${node.kind} ${declarators(out, node).join(",")}`);
    case "ReturnStatement":
      return { code: returned(out, node, node.argument) };
    case "ThrowStatement":
      return stepped(
        "throw",
        (site) => `throw ${out.hook("thrown", site, expression(out, node.argument).code)}`,
      );
    case "BreakStatement":
    case "ContinueStatement": {
      const kind = node.type === "BreakStatement" ? "break" : "continue";
      return stepped(kind, () => `${kind} ${out.labels.get(node.label?.name ?? "") ?? ""}`);
    }
    case "IfStatement": {
      const before = step(out, "if", node.start, node.test.end);
      const test = condition(out, "if", node.test);
      const code = `if(${test.code}){${body(out, node.consequent, test.passed).code}}`;
      return { before, code: node.alternate ? `${code}else${block(out, node.alternate)}` : code };
    }
    case "WhileStatement":
    case "DoWhileStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return loop(out, node);
    case "BlockStatement":
      return { code: block(out, node) };
    case "TryStatement":
      return { code: tryStatement(out, node) };
    case "SwitchStatement":
      return switchStatement(out, node);
    case "LabeledStatement":
      return labelled(out, node);
    case "FunctionDeclaration":
      return { code: classOrFunction(out, node) };
    case "ClassDeclaration":
      return {
        code: classOrFunction(out, node),
        after: node.id ? declared(out, node, node.id.name) : "",
      };
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration": {
      const { declaration } = node;
      if (!declaration) return { code: `${out.slice(node.start, node.end)};` };
      if (declaration.type === "VariableDeclaration") {
        // QuickJS does not export the names in an array pattern.
        const names = declaration.declarations.flatMap(({ id }) =>
          namesIn(id).map(({ name }) => name),
        );
        return { ...statement(out, declaration), after: `export {${names.join(",")}};` };
      }
      const keywords = node.type === "ExportNamedDeclaration" ? "export" : "export default";
      const inner = declaration.type.endsWith("Declaration")
        ? statement(out, declaration)
        : stepped("expression", () => expression(out, declaration).code);
      return { ...inner, code: `${keywords} ${inner.code}` };
    }
  }
  return { code: ";" };
}
