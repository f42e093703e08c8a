/** How the values of a type are read from memory, and how the trace shows them. */
import type { Shape } from "../../../../trace/shape.ts";
import type { Pointer } from "../../../../trace/state.ts";
import { allFields } from "../../debug/members.ts";
import type { CppType, Field, RecordType } from "../../debug/types.ts";

/** Those that are one value in the trace. Any other is an object. */
const SCALAR_KINDS = [
  ...(["signed", "unsigned", "char", "bool", "float", "enum", "pointer", "string"] as const),
  // An iterator of a list, a map or a set; an `optional` of a scalar; a pointer to a member.
  ...(["node", "maybe", "other"] as const),
];
export type FormKind =
  | (typeof SCALAR_KINDS)[number]
  | ("struct" | "array" | "vector" | "bits" | "optional")
  | ("deque" | "list" | "tree" | "hash" | "opaque");

export interface Member extends Omit<Field, "type"> {
  form: Form;
}

const LIBRARY_KINDS: [tag: RegExp, kind: FormKind, pointerKind?: Pointer["pointerKind"]][] = [
  [/^basic_string$/, "string"],
  [/^(pair|tuple)$/, "struct"],
  [/^array$/, "array"],
  [/^vector$/, "vector"],
  [/^optional$/, "optional"],
  [/^deque$/, "deque"],
  [/^list$/, "list"],
  [/^(multi)?(map|set)$/, "tree"],
  [/^unordered_(multi)?(map|set)$/, "hash"],
  [/^unique_ptr$/, "pointer", "unique"],
  [/^shared_ptr$/, "pointer", "shared"],
  [/^weak_ptr$/, "pointer", "weak"],
  [/^__wrap_iter$/, "pointer", "iterator"],
  [/^__(list|tree|map|hash|hash_map)(_const)?_iterator$/, "node", "iterator"],
];
const ADAPTER = /^(stack|queue|priority_queue)$/;
const VOID: CppType = { kind: "void", name: "void", size: 0 };

function keyOf(type: CppType): string {
  if (type.kind === "record") return type.identifier || `${type.tag} ${type.size}`;
  if (type.kind === "array") return `${keyOf(type.element)}[${type.length}]`;
  if (type.kind !== "number") return `${type.kind} ${type.size}`;
  return `${type.encoding === "unsigned" ? "signed" : type.encoding} ${type.size}`;
}

function fieldsOf(type: CppType): Field[] {
  if (type.kind !== "record" || !type.isStandard) return allFields(type);
  if (type.tag === "pair") return type.fields.filter(({ name }) => !name.startsWith("__"));
  const leaves = allFields(type.fields[0]?.type);
  return leaves.map((leaf, index) => ({ ...leaf, name: String(index) }));
}

export class Form {
  readonly declared: CppType;
  /** For an adapter such as `stack`, the container inside it. */
  readonly type: CppType;
  readonly name: string;
  readonly size: number;
  readonly kind: FormKind;
  readonly isScalar: boolean;
  /** Equal for types that differ only by a typedef, a `const` or a sign. */
  readonly key: symbol;
  readonly pointerKind: Pointer["pointerKind"] = "raw";
  private cached: { item?: Form; members?: Member[]; shape?: Shape; bases?: Map<symbol, number> } =
    {};

  constructor(declared: CppType) {
    const isAdapter =
      declared.kind === "record" && declared.isStandard && ADAPTER.test(declared.tag);
    const type = (isAdapter && declared.fields[0]?.type) || declared;
    this.declared = declared;
    this.type = type;
    this.name = nameOf(declared);
    this.size = declared.size;
    this.key = Symbol.for(keyOf(declared));
    if (type.kind === "record") [this.kind, this.pointerKind = "raw"] = kindOfRecord(type);
    else if (type.kind === "number") this.kind = type.encoding;
    else if (type.kind === "reference") [this.kind, this.pointerKind] = ["pointer", "alias"];
    else this.kind = type.kind === "void" || type.kind === "function" ? "other" : type.kind;
    this.isScalar = SCALAR_KINDS.some((kind) => kind === this.kind);
  }

  get tag(): string {
    return this.type.kind === "record" ? this.type.tag : "";
  }

  get isMap(): boolean {
    return this.tag.endsWith("map");
  }

  /** Whether it is a number of some kind, which leads to no other memory. */
  get isPlain(): boolean {
    return this.type.kind === "number" || this.type.kind === "enum";
  }

  /** Whether it holds items or entries. */
  get isCollection(): boolean {
    return !this.isScalar && this.kind !== "struct" && this.kind !== "opaque";
  }

  argument(index: number): Form {
    return formOf((this.type.kind === "record" && this.type.typeArguments[index]) || VOID);
  }

  /** What it holds or points to. For a map, the values. */
  get item(): Form {
    return (this.cached.item ??= this.findItem());
  }

  private findItem(): Form {
    const { type } = this;
    if (type.kind === "array") return formOf(type.element);
    if (type.kind === "pointer" || type.kind === "reference") return formOf(type.target);
    const given = this.argument(this.isMap ? 1 : 0);
    const isWrapped =
      this.tag === "__wrap_iter" || (this.kind === "pointer" && given.kind === "array");
    return isWrapped ? given.item : given;
  }

  get members(): Member[] {
    return (this.cached.members ??= (this.kind === "struct" ? fieldsOf(this.type) : []).map(
      ({ type, ...field }) => ({ ...field, form: formOf(type) }),
    ));
  }

  /** By key, where each base class lies in it. */
  get bases(): Map<symbol, number> {
    const list = (type: CppType, at: number): [symbol, number][] =>
      (type.kind === "record" ? type.bases : []).flatMap((base) => [
        [Symbol.for(keyOf(base.type)), base.isVirtual ? NaN : at + base.offset],
        ...list(base.type, at + base.offset),
      ]);
    return (this.cached.bases ??= new Map(list(this.type, 0)));
  }

  /** The same object each time, so that a trace stores it once. */
  get shape(): Shape {
    return (this.cached.shape ??= {
      type: this.name.replace(/^const /, ""),
      size: this.size,
      item: this.isCollection ? { type: this.item.name, size: this.item.size } : undefined,
      fields:
        this.kind === "struct"
          ? this.members.map(({ name, offset, form }) => ({
              name,
              type: form.name,
              offset,
              size: form.size,
            }))
          : undefined,
    });
  }
}

function nameOf(type: CppType): string {
  if (type.kind !== "record") return type.name;
  if (type.tag === "" && /^(const )?$/.test(type.name)) return type.isUnion ? "union" : "lambda";
  return type.name;
}

function kindOfRecord(type: RecordType): [FormKind, Pointer["pointerKind"]?] {
  if (!type.isComplete && type.tag !== "basic_string") return ["opaque"];
  if (!type.isStandard) return [/^_|^FILE$/.test(type.tag) ? "opaque" : "struct"];
  const [, kind = "opaque", pointerKind] = LIBRARY_KINDS.find(([tag]) => tag.test(type.tag)) ?? [];
  const [first = VOID] = type.typeArguments;
  if (kind === "string" && first.size > 1) return ["opaque"];
  if (kind === "vector" && first.kind === "number" && first.encoding === "bool") return ["bits"];
  if (kind === "optional" && formOf(first).isScalar) return ["maybe"];
  return [kind, pointerKind];
}

const forms = new WeakMap<CppType, Form>();

export function formOf(type: CppType = VOID): Form {
  let form = forms.get(type);
  if (!form) forms.set(type, (form = new Form(type)));
  return form;
}

/** For a length that only the run knows. */
export function arrayForm(item: Form, length: number): Form {
  const name = item.name.replace(/(?=\[)|$/, `[${length}]`);
  return new Form({
    kind: "array",
    name,
    size: length * item.size,
    element: item.declared,
    length,
  });
}
