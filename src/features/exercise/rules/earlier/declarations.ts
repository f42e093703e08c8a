/** A TypeScript program cut into its top-level declarations, so that they can be copied into another. */
import { parse, tokenizer } from "acorn";
import { transform } from "sucrase";
import {
  childrenOf,
  isFunction,
  namesIn,
  walk,
  type Node,
  type NodeOf,
} from "../../../../machine/typescript/compile/tree.ts";
import type { Declaration } from "./declaration.ts";

const OPTIONS = { ecmaVersion: "latest", sourceType: "module", locations: true } as const;
const TYPE_START = /^(?:export )?(?:interface|type) ([\w$]+)/;

/** Sucrase keeps every statement on its line, so lines of its output are lines of the source. */
function withoutTypes(source: string): string {
  const options = { disableESTransforms: true, keepUnusedImports: true };
  return transform(source, { transforms: ["typescript"], ...options }).code;
}

function namesDeclaredBy(node: Node | null | undefined): string[] {
  if (node?.type === "VariableDeclaration") {
    return node.declarations.flatMap(({ id }) => namesIn(id)).map(({ name }) => name);
  }
  const isNamed = node?.type === "FunctionDeclaration" || node?.type === "ClassDeclaration";
  return isNamed && node.id ? [node.id.name] : [];
}

/** The names whose scope is this node. */
function localsOf(node: Node): string[] {
  if (node.type === "CatchClause") return namesIn(node.param).map(({ name }) => name);
  if (node.type === "SwitchStatement") {
    return node.cases.flatMap(({ consequent }) => consequent.flatMap(namesDeclaredBy));
  }
  if (!isFunction(node)) return childrenOf(node).flatMap(namesDeclaredBy);
  const locals = [node.id, ...node.params].flatMap(namesIn).map(({ name }) => name);
  walk(node.body, (inner) => {
    if (inner.type === "VariableDeclaration" && inner.kind === "var") {
      locals.push(...namesDeclaredBy(inner));
    }
  });
  return locals;
}

/** The children of a node, without the name of a field. */
function operandsOf(node: Node): Node[] {
  const field = "property" in node ? node.property : "key" in node ? node.key : undefined;
  const isWritten =
    !("computed" in node && node.computed) && !("shorthand" in node && node.shorthand);
  return childrenOf(node).filter((child) => !isWritten || child !== field);
}

function freeVariables(node: Node): string[] {
  if (node.type === "Identifier") return [node.name];
  const locals = localsOf(node);
  return operandsOf(node)
    .flatMap(freeVariables)
    .filter((name) => !locals.includes(name));
}

function importsOf({ specifiers, source }: NodeOf<"ImportDeclaration">): Declaration["imports"] {
  return new Map(
    specifiers.map((specifier) => {
      let exported = specifier.type === "ImportDefaultSpecifier" ? "default" : "*";
      if (specifier.type === "ImportSpecifier") exported = namesIn(specifier.imported)[0]?.name;
      return [specifier.local.name, { exported, from: String(source.value) }];
    }),
  );
}

function describe(statement: Node, js: string): Omit<Declaration, "text"> {
  const node = (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
  const written = js.slice(node.start, node.end);
  const tokens = [...tokenizer(written, OPTIONS)].map(({ start, end }) =>
    written.slice(start, end),
  );
  const code = tokens.join(" ");
  if (node.type === "ImportDeclaration") {
    const imports = importsOf(node);
    return { kind: "import", names: [...(imports?.keys() ?? [])], uses: [], code, imports };
  }
  const names = namesDeclaredBy(node);
  const uses = freeVariables(node).filter((name) => !names.includes(name));
  if (node.type !== "VariableDeclaration") {
    return { kind: names.length > 0 ? "function" : "statement", names, uses, code };
  }
  const { init } = node.declarations[0];
  const literal = node.kind === "const" && init?.type === "Literal" ? typeof init.value : undefined;
  return { kind: isFunction(init) ? "function" : "variable", names, uses, code, literal };
}

/** Their texts, joined, are the source again. Throws if that has a syntax error. */
export function declarationsOf(source: string): Declaration[] {
  const js = withoutTypes(source);
  const [lines, jsLines] = [source.split(/(?<=\n)/), js.split("\n")];
  const all: Declaration[] = [];
  let taken = 0;
  const takeTo = (line: number): string => lines.slice(taken, (taken = line)).join("");

  /** Between statements, a line that lost its text with the types is part of one. */
  function takeTypes(end: number): void {
    let type: Declaration | undefined;
    for (let at = taken; at < end; at++) {
      const name = TYPE_START.exec(lines[at])?.[1];
      if (name) all.push((type = { kind: "type", text: "", names: [name], uses: [], code: "" }));
      if (type && (name || lines[at].trim() !== jsLines[at].trim())) type.text += takeTo(at + 1);
    }
  }

  for (const statement of parse(js, OPTIONS).body) {
    const { start, end } = statement.loc!;
    const next = describe(statement, js);
    const last = start.line <= taken ? all.at(-1) : undefined;
    if (!last) takeTypes(start.line - 1);
    const text = takeTo(end.line);
    if (!last) all.push({ ...next, text });
    else {
      last.text += text;
      last.code += next.code;
      last.names.push(...next.names);
      last.uses.push(...next.uses);
      next.imports?.forEach((origin, name) => last.imports?.set(name, origin));
    }
  }
  takeTypes(lines.length);
  return [...all, { kind: "statement", text: takeTo(lines.length), names: [], uses: [], code: "" }];
}

/** Gives variables new names. Fields, strings and comments that spell the same stay as they are. */
export function rename(text: string, newNames: Map<string, string>): string {
  // Stripping types moves the columns, so each candidate is numbered to be found in the tree.
  const respell = (spell: (word: string, marked: string) => string): string =>
    text.replace(/[\p{ID_Continue}$]+/gu, (word, at: number) =>
      newNames.has(word) ? spell(word, `${word}$${at}`) : word,
    );
  const [variables, shorthands] = [new Set<string>(), new Set<string>()];
  const visit = (node: Node): void => {
    if (node.type === "Identifier") variables.add(node.name);
    if (node.type === "Property" && node.shorthand) shorthands.add(namesIn(node.key)[0].name);
    operandsOf(node).forEach(visit);
  };
  visit(parse(withoutTypes(respell((_, marked) => marked)), OPTIONS));
  return respell((word, marked) => {
    if (shorthands.has(marked)) return `${word}: ${newNames.get(word)}`;
    return (variables.has(marked) && newNames.get(word)) || word;
  });
}
