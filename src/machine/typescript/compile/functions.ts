import { leafWrites, pattern, type Leaf } from "./assignments.ts";
import { cells, hoistedFunctions } from "./closures.ts";
import type { Emitter } from "./emitter.ts";
import type { Source } from "./flow.ts";
import { returned, statements, step } from "./steps.ts";
import { inferredName, isFunction, namesIn, writtenKey, type Node, type NodeOf } from "./tree.ts";

/** A function or class expression that keeps its inferred name wherever it is then put. */
export function named(out: Emitter, node: Node & { id?: Node | null }): string {
  const code = classOrFunction(out, node);
  const name = node.id ? undefined : inferredName(node, out.program.scopes.parents.get(node));
  if (name === undefined) return `(${code})`;
  const key = JSON.stringify(name);
  return `({[${key}]:${code}})[${key}]`;
}

function isDerivedConstructor(out: Emitter, node: Node): boolean {
  const { parents } = out.program.scopes;
  const method = parents.get(node);
  if (method?.type !== "MethodDefinition" || method.kind !== "constructor") return false;
  const owner = parents.get(parents.get(method) ?? method);
  return owner !== undefined && "superClass" in owner && Boolean(owner.superClass);
}

/** A function's body may declare one name twice, but the `try` block that it becomes may not. */
function isRedeclared(out: Emitter, node: Node): boolean {
  const latest =
    node.type === "FunctionDeclaration" && node.id && out.scope.names.get(node.id.name)?.routine;
  return Boolean(latest) && latest !== node && (latest as Node).type === "FunctionDeclaration";
}

/** Opens the frame, records what it starts with, and closes it however the body ends. */
function routineBody(out: Emitter, node: Node, body: Node[] | Node, parameters: Leaf[]): string {
  const { routine, names } = out.scope;
  const header = out.site(
    node.start,
    { statement: "enter" },
    {
      routine: routine.id,
      scope: out.scope.id,
      isOneLiner: !Array.isArray(body),
      isGenerator: isFunction(node) && node.generator,
    },
  );
  out.program.headers[routine.id] = header;

  let code = cells(out);
  for (const binding of routine.captures) {
    code += out.note(
      "bind",
      out.site(node.start, {}, { variable: binding.id }),
      out.cellName(binding),
    );
  }
  const self = names.get("this");
  if (out.traced && self?.usedBy.size && !isDerivedConstructor(out, node)) {
    code += `${out.wrote(self, node, "this", { isSilent: true, source: { kind: "receiver" } })};`;
  }
  code += [...leafWrites(out, parameters, true, true), ""].join(";");
  if (Array.isArray(body)) {
    code +=
      hoistedFunctions(out) +
      statements(
        out,
        body.filter((part) => !isRedeclared(out, part)),
      );
    code += step(out, "leave", node.end - 1).code;
  } else {
    code += returned(out, body, body);
  }

  const { frame } = out;
  const open = frame
    ? `const ${frame}=${out.hook("enterPausable", header)}`
    : out.hook("enter", header);
  const close = frame ? out.hook("leavePausable", frame) : out.hook("leave");
  return `{${out.textMark(node)}${out.mark(header)}${open};try{${code}}finally{${close}}}`;
}

function functionCode(out: Emitter, node: Node): string {
  if (!isFunction(node)) throw new Error(`A ${node.type} is no function.`);
  const leaves: Leaf[] = [];
  const head = out.spliced(node, (child) => {
    const index = (node.params as Node[]).indexOf(child);
    if (index < 0) return child === node.id ? node.id.name : "";
    const isRest = child.type === "RestElement";
    const source: Source = isRest ? { kind: "rest", from: index } : { kind: "argument", index };
    return pattern(out, child, source, leaves);
  });
  const body = node.body.type === "BlockStatement" ? node.body.body : node.body;
  // An arrow's body may stand in parentheses, which are no part of its node.
  const signature = Array.isArray(body) ? head : `${head.slice(0, head.lastIndexOf("=>"))}=>`;
  return signature + out.within(node, () => routineBody(out, node, body, leaves));
}

function classMember(out: Emitter, node: NodeOf<"ClassBody">["body"][number]): string {
  if (node.type === "StaticBlock") {
    return `static ${out.within(node, () => routineBody(out, node, node.body, []))}`;
  }
  const key = node.computed
    ? `${out.expression(node.key).code}]`
    : out.slice(node.key.start, node.key.end);
  const head = out.slice(node.start, node.key.start) + key;
  if (node.type === "MethodDefinition") return head + functionCode(out, node.value);

  const name = writtenKey(node.key, node.computed);
  if (name === undefined && isFunction(node.value))
    return `${head}=${functionCode(out, node.value)};`;
  const value = node.value ? out.expression(node.value) : { code: "void 0" };
  if (name === undefined || !out.traced) return `${head}=${value.code};`;
  const site = out.site(
    node.start,
    { base: "this", property: name },
    { source: value.source, isSilent: true },
  );
  return `${head}=${out.hook("field", site, "this", JSON.stringify(name), value.code)};`;
}

/** TypeScript declares `constructor(public x)` as the first field; stripping types only assigns it. */
function parameterFields(out: Emitter, { body }: NodeOf<"ClassBody">): string {
  const constructor = body.find(
    (member) => member.type === "MethodDefinition" && member.kind === "constructor",
  );
  const params = constructor?.type === "MethodDefinition" ? constructor.value.params : [];
  const lines = params.length > 0 ? out.file.source.split("\n") : [];
  return params
    .flatMap(namesIn)
    .filter(({ name, start }) => {
      const modified = /\b(?:public|private|protected|readonly)\s+(?!readonly\b)([\w$]+)/g;
      return [...lines[out.file.lineAt(start) - 1].matchAll(modified)].some(
        (match) => match[1] === name,
      );
    })
    .map(({ name }) => `${name};`)
    .join("");
}

/** A function or class with its insides rewritten, in the same form as it was written. */
export function classOrFunction(out: Emitter, node: Node): string {
  const { statementSite } = out;
  let code: string;
  if (node.type === "ClassDeclaration" || node.type === "ClassExpression") {
    const base = node.superClass ? `extends (${out.expression(node.superClass).code})` : "";
    const members = node.body.body.map((member) => {
      return out.mark(out.site(member.start)) + classMember(out, member);
    });
    code = `class ${out.textMark(node)}${node.id?.name ?? ""} ${base}{${parameterFields(out, node.body)}${members.join("")}}`;
  } else {
    code = functionCode(out, node);
  }
  out.statementSite = statementSite;
  return code + out.mark(statementSite);
}
