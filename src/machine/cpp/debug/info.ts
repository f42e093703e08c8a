/** Where code stands in the program's own files, and what its functions and variables are called. */
import type { Position } from "../../../trace/state.ts";
import { PROGRAM_FOLDER } from "../compiler/compiler.ts";
import type { MetadataNode } from "../ir/metadata.ts";
import type { IrModule } from "../ir/module.ts";
import type { Instruction } from "../ir/syntax.ts";
import { isInStandardLibrary, plainName, type CppType, type Types } from "./types.ts";

export interface Location extends Position {
  /** In bytes of UTF-8, from 1. */
  column: number;
  /** The innermost block or function. Each names the one around it as "scope". */
  scope: MetadataNode;
}

export interface VariableInfo extends Position {
  name: string;
  type: CppType;
  /** Counted from 1; 0 if it is no parameter. */
  parameter: number;
  /** Made by the compiler, as `this` and a range-based loop's `__begin1` are. */
  isImplicit: boolean;
  scope?: MetadataNode;
}

export interface FunctionInfo {
  /** Without its class or template arguments: "push_back", "operator[]", "~List". */
  name: string;
  /** The class of a member function. */
  owner?: CppType;
  /** Where its header is, if that is in the program's own files. */
  position?: Position;
  isStandard: boolean;
  /** Written by the compiler, as a default constructor is. */
  isImplicit: boolean;
  /** The result's type, then the parameters'. */
  signature(): CppType[];
  node: MetadataNode;
}

/** The name of the program's file that a node lies in, if it lies in one. */
export function ownFileOf(node: MetadataNode | undefined): string | undefined {
  const file = node?.node("file");
  if (!file) return undefined;
  const name = file.text("filename");
  const path = name.startsWith("/") ? name : `${file.text("directory")}/${name}`;
  if (!path.replace(/^\/+/, "/").startsWith(PROGRAM_FOLDER) || path.includes("<")) return undefined;
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.slice(1).join("/");
}

/** Nothing, for an instruction that the compiler added or that lies in the library. */
export function locationOf(module: IrModule, { location }: Instruction): Location | undefined {
  if (location === undefined) return undefined;
  const node = module.node(location);
  const [scope, line] = [node.node("scope"), node.number("line")];
  const file = ownFileOf(scope);
  if (!scope || file === undefined || line === 0) return undefined;
  return { file, line, column: node.number("column"), scope };
}

/** `node` is that of a "declare" instruction's variable, or of a global. */
export function variableInfo(types: Types, node: MetadataNode): VariableInfo {
  const variable = node.node("var") ?? node;
  return {
    name: variable.text("name"),
    type: types.of(variable.node("type")),
    file: ownFileOf(variable) ?? "",
    line: variable.number("line"),
    parameter: variable.number("arg"),
    isImplicit: variable.word("flags").includes("Artificial") || variable.text("name") === "",
    scope: variable.node("scope"),
  };
}

export function functionInfo(types: Types, node: MetadataNode): FunctionInfo {
  const [file, scope] = [ownFileOf(node), node.node("scope")];
  const name = node.text("name");
  return {
    name: plainName(/^operator(?:<=>|<<=?(?=<|$)|<=?|[^<]*)|^[^<]*/.exec(name)?.[0] ?? name),
    get owner() {
      return scope?.kind === "DICompositeType" ? types.of(scope) : undefined;
    },
    position: file === undefined ? undefined : { file, line: node.number("line") },
    isStandard: isInStandardLibrary(node),
    isImplicit: /Artificial|Thunk/.test(node.word("flags")),
    signature: () => (node.node("type")?.nodes("types") ?? []).map((type) => types.of(type)),
    node,
  };
}
