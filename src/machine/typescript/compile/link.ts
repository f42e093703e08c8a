import * as library from "../../../library/index.ts";
import { CompileError } from "./compile-error.ts";
import { parse, type ParsedFile } from "./parse.ts";
import { namesIn, writtenKey, type Node } from "./tree.ts";

export const LIBRARY = "stepbook";
export const LIBRARY_EXPORTS = Object.keys(library);
/** Built in too, but for a lesson's helper files alone, so that no answer can borrow it. */
const MASTERMIND = "stepbook/mastermind";

export interface LinkedFile extends ParsedFile {
  /** For each specifier that it imports, the index of the file; none for a built-in module. */
  imports: Map<string, number>;
}

/** The path that a specifier names, seen from the file at `importer`. */
export function resolvePath(importer: string, specifier: string): string {
  const withExtension = `${specifier.replace(/\.[jt]s$/, "")}.ts`;
  const algorithm = /(?:^stepbook|(?:^|\/)src)\/(algorithms\/[^/]+)$/.exec(withExtension);
  if (algorithm) return algorithm[1];
  const path = importer.split("/").slice(0, -1);
  for (const part of withExtension.split("/")) {
    if (part === ".." && path.length > 0 && path.at(-1) !== "..") path.pop();
    else if (part !== ".") path.push(part);
  }
  return path.join("/");
}

export const nameIn = (node: Node): string => writtenKey(node, false) ?? "";

/** Each export's local name, where it has one. Undefined if `export *` leaves the list open. */
export function exportsOf({ tree }: ParsedFile): Map<string, string | undefined> | undefined {
  const names = new Map<string, string | undefined>();
  for (const node of tree.body) {
    if (node.type === "ExportAllDeclaration") return undefined;
    if (node.type === "ExportDefaultDeclaration") names.set("default", undefined);
    if (node.type !== "ExportNamedDeclaration") continue;
    for (const { exported, local } of node.specifiers) {
      names.set(nameIn(exported), node.source ? undefined : nameIn(local));
    }
    const { declaration } = node;
    const targets =
      declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration];
    for (const { name } of targets.flatMap((target) => namesIn(target?.id))) names.set(name, name);
  }
  return names;
}

function wantedNames(node: Node): string[] {
  if (node.type === "ExportNamedDeclaration")
    return node.specifiers.map(({ local }) => nameIn(local));
  if (node.type !== "ImportDeclaration") return [];
  return node.specifiers.flatMap((specifier) => {
    if (specifier.type === "ImportNamespaceSpecifier") return [];
    return specifier.type === "ImportSpecifier" ? nameIn(specifier.imported) : "default";
  });
}

/** Parses the main file and all that it imports. The main file comes first. */
export function link(name: string, source: string, modules: Record<string, string>): LinkedFile[] {
  const files: LinkedFile[] = [{ ...parse(name, source), imports: new Map() }];
  for (const file of files) {
    for (const node of file.tree.body) {
      if (!("source" in node) || !node.source) continue;
      const specifier = String(node.source.value);
      const fail = (message: string): never => {
        throw new CompileError(file.name, file.lineAt(node.start), message);
      };

      let offered: string[] | undefined = LIBRARY_EXPORTS;
      if (specifier === MASTERMIND && file !== files[0]) offered = ["score"];
      else if (specifier !== LIBRARY) {
        const paths = [resolvePath(file.name, specifier), resolvePath("", specifier)];
        const path =
          paths.find((path) => path === name || Object.hasOwn(modules, path)) ??
          fail(
            `There is no file \`${specifier}\` to import. A program can import \`stepbook\`, \`stepbook/algorithms/…\` and the files beside it.`,
          );
        let index = files.findIndex((other) => other.name === path);
        if (index < 0)
          index = files.push({ ...parse(path, modules[path]), imports: new Map() }) - 1;
        file.imports.set(specifier, index);
        const exported = exportsOf(files[index]);
        offered = exported && [...exported.keys()];
      }
      const missing = wantedNames(node).find((wanted) => offered && !offered.includes(wanted));
      if (missing) {
        const list = offered?.map((offer) => `\`${offer}\``).join(", ") || "nothing";
        fail(`\`${specifier}\` has no export named \`${missing}\`. It exports ${list}.`);
      }
    }
  }
  return files;
}
