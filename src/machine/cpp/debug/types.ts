/** C++ types, as debug information describes them. Typedefs and qualifiers are looked through. */
import type { MetadataNode } from "../ir/metadata.ts";

export type Encoding = "signed" | "unsigned" | "char" | "bool" | "float";

export interface Field {
  /** "" for an anonymous struct or union. */
  name: string;
  type: CppType;
  offset: number;
  /** Of a bit-field: its place, counted in bits from `offset`, and its width. */
  bits?: { from: number; count: number };
}

export interface RecordType {
  kind: "record";
  /** Without scope or template arguments: "vector" for `std::vector<int>`. "" for a lambda. */
  tag: string;
  isStandard: boolean;
  isUnion: boolean;
  /** False if this file holds only its name. `Types` may know it from another file. */
  isComplete: boolean;
  /** Its mangled name, such as "_ZTS4Node". */
  identifier: string;
  /** Its own, without those of its bases, and without the pointer to the virtual table. */
  readonly fields: Field[];
  /** For a virtual base, the object's virtual table holds the real offset, `offset` bytes back. */
  readonly bases: { type: CppType; offset: number; isVirtual: boolean }[];
  /** The template arguments that are types. */
  readonly typeArguments: CppType[];
}

export type CppType = {
  /** As a student would write it: "const string&", "vector<int>", "int[5][7]". */
  readonly name: string;
  size: number;
} & (
  | { kind: "void" | "function" | "other" }
  | { kind: "number"; encoding: Encoding }
  | { kind: "enum"; isSigned: boolean; names: Map<bigint, string> }
  | { kind: "pointer" | "reference"; readonly target: CppType }
  /** `length` is absent for `int a[n]` and `int a[]`. */
  | { kind: "array"; element: CppType; length?: number }
  | RecordType
);

const VOID: CppType = { kind: "void", name: "void", size: 0 };

const ENCODINGS: Record<string, Encoding | undefined> = {
  DW_ATE_signed: "signed",
  DW_ATE_unsigned: "unsigned",
  DW_ATE_UTF: "unsigned",
  DW_ATE_signed_char: "char",
  DW_ATE_unsigned_char: "char",
  DW_ATE_boolean: "bool",
  DW_ATE_float: "float",
};

const DEFAULT_ARGUMENT = /, (?:allocator|less|hash|equal_to|default_delete|char_traits|deque)</;
const ITERATOR = /\b__\w+(?:_iter|iterator)</;

/** Replaces each use of a template that `opening` finds, with its arguments. */
function replaceUses(name: string, opening: RegExp, replacement: string): string {
  const found = opening.exec(name);
  if (!found) return name;
  let end = found.index + found[0].length;
  for (let depth = 1; depth > 0 && end < name.length; end++) {
    depth += name[end] === "<" ? 1 : name[end] === ">" ? -1 : 0;
  }
  const rest = replaceUses(name.slice(end), opening, replacement);
  return name.slice(0, found.index) + replacement + rest;
}

/** Takes out what the student did not write: the library's inner names, and default arguments. */
export function plainName(name: string): string {
  const short = replaceUses(name.replace(/\bstd::(__\w+::)?/g, ""), DEFAULT_ARGUMENT, "");
  return replaceUses(short, ITERATOR, "iterator")
    .replace(/ (?=[>*&])/g, "")
    .replace(/\bbasic_(\w+)<char>/g, "$1")
    .replace(/(?<=\d)UL\b/g, "");
}

export function isInStandardLibrary(node: MetadataNode): boolean {
  let outermost = "";
  for (let scope = node.node("scope"); scope; scope = scope.node("scope")) {
    if (scope.kind === "DINamespace") outermost = scope.text("name");
  }
  return outermost === "std";
}

function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Keeps the getters of `type`, which must not run before a type that contains itself is known. */
function renamed(type: CppType, name: string): CppType {
  return Object.create(type, { name: { value: name } }) as CppType;
}

/** The types of one program. */
export class Types {
  private readonly known = new Map<MetadataNode, CppType>();
  private readonly findDefinition: (identifier: string) => MetadataNode | undefined;

  constructor(findDefinition: (identifier: string) => MetadataNode | undefined) {
    this.findDefinition = findDefinition;
  }

  of(node: MetadataNode | undefined): CppType {
    if (!node) return VOID;
    const type = this.known.get(node) ?? this.read(node);
    this.known.set(node, type);
    return type;
  }

  private read(node: MetadataNode): CppType {
    const [name, size] = [node.text("name"), node.number("size") / 8];
    const base = (): CppType => this.of(node.node("baseType"));
    if (node.kind === "DISubroutineType") return { kind: "function", name: "function", size: 0 };
    const encoding = ENCODINGS[node.word("encoding")];
    if (encoding) return { kind: "number", name, size, encoding };
    switch (node.word("tag").slice("DW_TAG_".length)) {
      case "typedef":
        // The library's inner names, such as `value_type`, would mean nothing to the reader.
        return /^__|^(value_type|(const_)?(reference|pointer)|type)$/.test(name)
          ? base()
          : renamed(base(), name === "size_type" ? "size_t" : name);
      case "const_type":
        return renamed(
          base(),
          base().kind === "pointer" ? `${base().name} const` : `const ${base().name}`,
        );
      case "volatile_type":
      case "restrict_type":
        return base();
      case "pointer_type":
        return this.pointer("pointer", "*", base());
      case "reference_type":
        return this.pointer("reference", "&", base());
      case "rvalue_reference_type":
        return this.pointer("reference", "&&", base());
      case "array_type":
        return node.nodes("elements").reduceRight(arrayType, base());
      case "enumeration_type":
        return enumType(node, base());
      case "class_type":
      case "structure_type":
      case "union_type":
        return this.record(node);
      case "ptr_to_member_type":
        return { kind: "other", name: "pointer to member", size };
      default:
        return name === "decltype(nullptr)"
          ? { kind: "pointer", name: "nullptr_t", size: 8, target: VOID }
          : { kind: "other", name, size };
    }
  }

  private pointer(kind: "pointer" | "reference", sign: string, target: CppType): CppType {
    const name = target.kind === "array" ? target.name.replace("[", `(${sign})[`) : undefined;
    return { kind, name: name ?? target.name + sign, size: 8, target };
  }

  private record(declaration: MetadataNode): CppType {
    const identifier = declaration.text("identifier");
    const isDeclared = (node: MetadataNode): boolean => node.word("flags").includes("FwdDecl");
    const node = (isDeclared(declaration) && this.findDefinition(identifier)) || declaration;
    const members = (tag: string): MetadataNode[] =>
      node.nodes("elements").flatMap((member) => {
        const isData =
          member?.word("tag") === tag && !/Static|Artificial/.test(member.word("flags"));
        return isData ? [member] : [];
      });
    const fields = lazily(() => members("DW_TAG_member").map((member) => this.field(member)));
    const bases = lazily(() =>
      members("DW_TAG_inheritance").map((member) => {
        const isVirtual = member.word("flags").includes("Virtual");
        const offset = member.number("offset") / (isVirtual ? 1 : 8);
        return { type: this.of(member.node("baseType")), offset, isVirtual };
      }),
    );
    const typeArguments = lazily(() =>
      node
        .nodes("templateParams")
        .filter((parameter) => parameter?.kind === "DITemplateTypeParameter")
        .map((parameter) => this.of(parameter?.node("type"))),
    );
    return {
      kind: "record",
      name: plainName(node.text("name")),
      size: node.number("size") / 8,
      tag: node.text("name").replace(/<.*/, ""),
      isStandard: isInStandardLibrary(node),
      isUnion: node.word("tag") === "DW_TAG_union_type",
      isComplete: !isDeclared(node),
      identifier,
      get fields() {
        return fields();
      },
      get bases() {
        return bases();
      },
      get typeArguments() {
        return typeArguments();
      },
    };
  }

  private field(member: MetadataNode): Field {
    const bit = member.number("offset");
    const isBitField = member.word("flags").includes("BitField");
    return {
      name: member.text("name"),
      type: this.of(member.node("baseType")),
      offset: Math.floor(bit / 8),
      bits: isBitField ? { from: bit % 8, count: member.number("size") } : undefined,
    };
  }
}

function arrayType(element: CppType, range: MetadataNode | undefined): CppType {
  const count = range?.number("count") ?? NaN;
  const length = count > 0 ? count : undefined;
  const name = element.name.replace(/(?=\[)|$/, `[${length ?? ""}]`);
  return { kind: "array", name, size: (length ?? 0) * element.size, element, length };
}

function enumType(node: MetadataNode, base: CppType): CppType {
  const name = node.text("name");
  const scope = node.word("flags").includes("EnumClass") ? `${name}::` : "";
  const names = new Map<bigint, string>();
  for (const member of node.nodes("elements").toReversed()) {
    if (member) names.set(BigInt(member.word("value")), scope + member.text("name"));
  }
  const isSigned = base.kind !== "number" || base.encoding !== "unsigned";
  return { kind: "enum", name: name || "enum", size: node.number("size") / 8, isSigned, names };
}
