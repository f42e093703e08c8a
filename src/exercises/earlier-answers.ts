import { parse, type Node, type Program } from "acorn";
import { transform } from "sucrase";

/** Top-level statements that share lines, with the comments and types just above them. */
interface Piece {
  text: string;
  declares: string[];
  uses: string[];
  isFunction: boolean;
  /** For an import: the statement that would import each of its names alone. */
  imports?: Map<string, string>;
}

type Tree = Node & Record<string, unknown>;

/** Every identifier under `node` that is a variable, and not the name of a field. */
function variablesIn(node: unknown, visit?: (node: Tree) => void): string[] {
  if (typeof node !== "object" || node === null) return [];
  const tree = node as Tree;
  if (tree.type === "Identifier") return [String(tree.name)];
  visit?.(tree);
  return Object.entries(tree)
    .filter(([key]) => tree.computed || (key !== "property" && key !== "key"))
    .flatMap(([, child]) => variablesIn(child, visit));
}

/** Ignores scopes: a name that is declared anywhere inside is taken to be local throughout. */
function freeVariables(statement: Node): string[] {
  const local: string[] = [];
  const all = variablesIn(statement, ({ id, params, param }) => {
    const bound = [id, param, ...((params as Tree[] | undefined) ?? [])] as (Tree | undefined)[];
    local.push(...variablesIn(bound.map((each) => each?.left ?? each)));
  });
  return all.filter((name) => !local.includes(name));
}

function describe(statement: Program["body"][0], js: string): Omit<Piece, "text"> {
  if (statement.type === "ImportDeclaration") {
    const imports = new Map<string, string>();
    for (const { type, local, start, end } of statement.specifiers) {
      const name = js.slice(start, end);
      const clause = type === "ImportSpecifier" ? `{ ${name} }` : name;
      imports.set(local.name, `import ${clause} from ${statement.source.raw};`);
    }
    return { declares: [...imports.keys()], uses: [], isFunction: false, imports };
  }
  const node = (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
  const uses = freeVariables(node);
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") {
    return { declares: variablesIn(node.id), uses, isFunction: true };
  }
  const declarations = node.type === "VariableDeclaration" ? node.declarations : [];
  return {
    declares: variablesIn(declarations.map(({ id }) => id)),
    uses,
    isFunction: declarations.some(({ init }) => init?.type.includes("Function")),
  };
}

function piecesOf(source: string): Piece[] {
  // Sucrase keeps every statement on its line, so lines of its output are lines of the source.
  const options = { disableESTransforms: true, keepUnusedImports: true };
  const js = transform(source, { transforms: ["typescript"], ...options }).code;
  const { body } = parse(js, { ecmaVersion: "latest", sourceType: "module", locations: true });
  const lines = source.split("\n");
  const pieces: Piece[] = [];
  let taken = 0;
  for (const statement of body) {
    const { start, end } = statement.loc!;
    const piece = { ...describe(statement, js), text: "" };
    const last = start.line <= taken ? pieces.at(-1) : undefined;
    last?.declares.push(...piece.declares);
    last?.uses.push(...piece.uses);
    if (!last) pieces.push(piece);
    (last ?? piece).text += lines
      .slice(taken, end.line)
      .map((line) => `${line}\n`)
      .join("");
    taken = end.line;
  }
  return [
    ...pieces,
    { text: lines.slice(taken).join("\n"), declares: [], uses: [], isFunction: false },
  ];
}

/**
 * Replaces each function or class in `source` with the one of that name in an earlier `answer`, and
 * adds the helpers, constants and imports that it needs. Test calls stay behind. Throws if either
 * has a syntax error.
 */
export function bringIn(source: string, answer: string): { source: string; names: string[] } {
  const theirs = piecesOf(answer);
  const ours = piecesOf(source);
  const present = new Set(ours.flatMap(({ declares }) => declares));
  const find = (name: string) => theirs.find(({ declares }) => declares.includes(name));
  const imports: string[] = [];
  const names: string[] = [];

  function withNeeds(piece: Piece): string {
    for (const name of piece.declares) present.add(name);
    const needs = piece.uses.map((name) => {
      const needed = present.has(name) ? undefined : find(name);
      if (!needed?.imports) return needed ? withNeeds(needed) : "";
      present.add(name);
      imports.push(`${needed.imports.get(name)}\n`);
      return "";
    });
    return `${needs.join("")}\n${piece.text.replace(/^\s*\n/, "")}`;
  }

  const texts = ours.map(({ text, declares: [name], isFunction }) => {
    const replacement = isFunction ? find(name) : undefined;
    if (!replacement || replacement.imports) return text;
    names.push(name);
    return withNeeds(replacement);
  });
  return { source: [...imports, ...texts].join("").replace(/^\n+/, ""), names };
}
