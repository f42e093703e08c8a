import type { StatementKind } from "../../../trace/state.ts";
import { destructure, leafWrites, pattern, type Leaf } from "./assignments.ts";
import { condition, switchTests } from "./comparisons.ts";
import type { Emitter } from "./emitter.ts";
import { effect, expression } from "./expressions.ts";
import { classOrFunction, withClosures } from "./functions.ts";
import type { Lead } from "./flow.ts";
import { leadOf, opening } from "./leads.ts";
import { loop } from "./loops.ts";
import type { Binding } from "./scopes.ts";
import { isLoop, namesIn, type Node, type NodeOf } from "./tree.ts";

/** A label or `export` must stand right before `code`, so what surrounds it is kept apart. */
export interface Statement {
  before?: Step;
  /** Runs after the step has begun, and before `code`. */
  setUp?: string;
  code: string;
  after?: string;
  lead?: Lead;
}

/** `call` is an expression, for the head of a loop. */
export interface Step {
  site: number;
  call: string;
  code: string;
}

export const moduleName = (file: number): string => `program-${file}`;

/** Begins a step. */
export function step(out: Emitter, statement: StatementKind, start: number, end = start): Step {
  const [line, endLine] = [out.file.lineAt(start), out.file.lineAt(end)];
  const description = endLine > line ? { statement, endLine } : { statement };
  const site = out.site(start, description, { scope: out.scope.id });
  out.statementSite = site;
  // An interrupted loop that makes no call leaves no line in the stack trace.
  const reminder = (): string =>
    statement === "loop" ? `${out.hookName("memo")}.lastSite=${site}` : "0";
  const isHooked = out.traced || out.program.countsSteps;
  const call = out.mark(site) + (isHooked ? out.hook("step", site) : reminder());
  return { site, code: `${call};`, call };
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

function declared(out: Emitter, node: Node, name: string): string {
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

export function declarators(out: Emitter, node: NodeOf<"VariableDeclaration">): string[] {
  return node.declarations.flatMap(({ id, init }) => {
    if (id.type !== "Identifier") {
      const [code, writes] = destructure(out, id, init ?? id, true);
      return writes.length > 0 ? [code, `{}=[${writes.join(",")}]`] : code;
    }
    // `var x;` keeps whatever value `x` had.
    const value = init ? expression(out, init) : { code: node.kind === "var" ? id.name : "void 0" };
    return `${id.name}=${out.wrote(out.bindingOf(id), id, value.code, { source: value.source }, true)}`;
  });
}

export function returned(out: Emitter, node: Node, argument?: Node | null): string {
  const { site, code } = step(out, "return", node.start, node.end);
  const value = argument ? expression(out, argument) : { code: "void 0" };
  out.program.flows[site].source = value.source;
  return `${code}return ${out.watch("returned", site, value.code)};`;
}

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

/** `entry` is the event that leads into it. */
export function body(out: Emitter, node: Node, entry?: Lead): Statement {
  if (node.type !== "BlockStatement") return sequence(out, [node], entry);
  return out.within(node, () => {
    const prologue = cells(out) + hoistedFunctions(out);
    const { code, lead } = sequence(out, node.body, prologue ? undefined : entry);
    return { code: `{${prologue}${code}}`, lead };
  });
}

export function block(out: Emitter, node: Node, first = ""): string {
  return `{${first}${body(out, node).code}}`;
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

function statement(out: Emitter, node: Node): Statement {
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

function sequence(out: Emitter, nodes: Node[], entry?: Lead): Statement {
  let all = "";
  let lead = entry;
  for (const node of nodes) {
    const { before, setUp = "", code, after = "", lead: next } = statement(out, node);
    const isFirst = node === out.program.firstRecorded;
    if (isFirst) all += `${out.hook("beginRecording")};`;
    if (before) all += `${opening(out, before.site, before.call, isFirst ? undefined : lead)};`;
    all += setUp + code + after;
    lead = next;
  }
  return { code: all, lead };
}

export const statements = (out: Emitter, nodes: Node[]): string => sequence(out, nodes).code;
