import { parse as parseJavaScript } from "acorn";
import { SOURCE_BYTES, isStackOverflow } from "../../limits.ts";
import { CompileError } from "./compile-error.ts";
import { stripTypes } from "./strip-types.ts";
import { explainSyntaxError } from "./syntax-errors.ts";
import { walk, type Node, type NodeOf } from "./tree.ts";

export interface ParsedFile {
  name: string;
  source: string;
  /** The source without its types. Everything is on its original line. */
  code: string;
  tree: NodeOf<"Program">;
  lineAt(offset: number): number;
}

export function parse(name: string, text: string): ParsedFile {
  const bytes = new TextEncoder().encode(text).length;
  if (bytes > SOURCE_BYTES) {
    const sizes = `${Math.ceil(bytes / 1000)} KB long, and the limit is ${SOURCE_BYTES / 1000} KB`;
    throw new CompileError(name, 1, `This program is ${sizes}. Put large data in a file.`);
  }
  const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  // Three backticks are valid code, which would fail with words that point nowhere.
  const fence = /^\s*```/.exec(source)?.[0];
  if (fence) {
    const reason =
      "Three backticks mark off code in a chat or a document, and are no part of it. Delete this line, and the one like it below.";
    throw new CompileError(name, fence.split("\n").length, reason);
  }
  let code = "";
  let tree: NodeOf<"Program">;
  try {
    code = stripTypes(source).replace(/^#!.*/, "");
    tree = parseJavaScript(code, { ecmaVersion: "latest", sourceType: "module" });
  } catch (error) {
    if (isStackOverflow(error)) throw error;
    const { line, message } = explainSyntaxError(source, code, error);
    throw new CompileError(name, line, message);
  }

  const lines = new Uint32Array(code.length + 1);
  for (let offset = 0, line = 1; offset <= code.length; offset++) {
    lines[offset] = line;
    if (code[offset] === "\n") line++;
  }
  const file = { name, source, code, tree, lineAt: (offset: number): number => lines[offset] };
  rejectUnsupported(file);
  return file;
}

function unsupportedIn(node: Node): string | undefined {
  if (node.type === "ImportExpression") {
    return "`import(...)` is not supported. Put an ordinary `import` line at the top instead.";
  }
  if (node.type === "VariableDeclaration" && node.kind.endsWith("using")) {
    return "`using` is not supported. Use `const`, and clean up in a `finally` block.";
  }
  const isCall = node.type === "CallExpression" || node.type === "NewExpression";
  if (isCall && node.callee.type === "Identifier" && /^(eval|Function)$/.test(node.callee.name)) {
    return `\`${node.callee.name}\` is not supported, because code made from text cannot be stepped through. Write that code out instead.`;
  }
  return undefined;
}

function rejectUnsupported({ name, source, code, tree, lineAt }: ParsedFile): void {
  walk(tree, (node) => {
    const reason = unsupportedIn(node);
    if (reason) throw new CompileError(name, lineAt(node.start), reason);
  });
  // Stripping types drops a namespace whole, and its code would silently never run.
  const kept = code.split("\n");
  const namespace = /^\s*(export\s+)?(namespace|module)\s+[\w.]+\s*\{/;
  const index = source.split("\n").findIndex((text, at) => {
    return namespace.test(text) && !namespace.test(kept[at] ?? "");
  });
  if (index >= 0) {
    const reason = "`namespace` is not supported. Move what is in it to the top level.";
    throw new CompileError(name, index + 1, reason);
  }
}
