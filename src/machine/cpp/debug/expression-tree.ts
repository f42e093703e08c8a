/** An expression of the program, as far as it can be rebuilt from IR, and its text. */
import type { Operand } from "../ir/syntax.ts";
import type { MetadataNode } from "../ir/metadata.ts";
import type { CppType } from "./types.ts";

/** A reference has the `type` of what it refers to. Conversions are left out. */
export type Expression = { type?: CppType } & (
  | { kind: "variable"; name: string; node: MetadataNode }
  | { kind: "field"; base: Expression; name: string }
  /** `operand` holds the index, or for a `map`, the address of the key. `isAt` is for `v.at(i)`. */
  | { kind: "subscript"; base: Expression; index: Expression; operand: Operand; isAt?: boolean }
  | { kind: "dereference" | "address"; base: Expression }
  | { kind: "constant"; text: string }
  | { kind: "binary"; operator: string; left: Expression; right: Expression }
  | { kind: "call"; name: string; base?: Expression; given: Expression[] }
  | { kind: "unknown" }
);

export type Subscripting = Expression & { kind: "subscript" };

export const UNKNOWN: Expression = { kind: "unknown" };

export function partsOf(expression: Expression): Expression[] {
  if (expression.kind === "binary") return [expression.left, expression.right];
  const base = "base" in expression && expression.base ? [expression.base] : [];
  if (expression.kind === "call") return [...base, ...expression.given];
  return expression.kind === "subscript" ? [...base, expression.index] : base;
}

/** Whether its text has no gaps. */
export const isKnown = (expression: Expression): boolean =>
  expression.kind !== "unknown" && partsOf(expression).every(isKnown);

/** What a pointer, an array, an iterator or a smart pointer leads to. */
export function targetOf(type: CppType | undefined): CppType | undefined {
  if (type?.kind === "pointer" || type?.kind === "reference") return type.target;
  return type?.kind === "array" ? type.element : undefined;
}

export function dereference(base: Expression, type = targetOf(base.type)): Expression {
  if (base.kind === "address") return base.base;
  return base.kind === "unknown" ? { kind: "unknown", type } : { kind: "dereference", base, type };
}

export function addressOf(base: Expression): Expression {
  const target = base.type;
  const type = target && ({ kind: "pointer", name: `${target.name}*`, size: 8, target } as const);
  if (base.kind === "dereference" && base.base.type?.kind === "pointer") return base.base;
  return base.kind === "unknown" ? { kind: "unknown", type } : { kind: "address", base, type };
}

/** Whether it is `*this`, whose members go by their bare names. So do a lambda's captures. */
export const isSelf = (expression: Expression): boolean =>
  expression.kind === "dereference" &&
  (expression.base.kind === "variable" || expression.base.kind === "field") &&
  /^(__)?this$/.test(expression.base.name);

const LEVELS = ["|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];
const [PREFIX, POSTFIX] = [LEVELS.length, LEVELS.length + 1];

function levelOf(expression: Expression): number {
  if (expression.kind === "binary")
    return LEVELS.findIndex((level) => level.split(" ").includes(expression.operator));
  return expression.kind === "dereference" || expression.kind === "address" ? PREFIX : POSTFIX;
}

/** Gives the text of a subscript's real index, if it is known. */
export type IndexText = (subscript: Subscripting) => string | undefined;

/** Such as `p->next->value` or `v[i + 1]`. An unknown part is "…". */
export function print(expression: Expression, indexText?: IndexText): string {
  const part = (inner: Expression, level: number): string =>
    levelOf(inner) < level ? `(${print(inner, indexText)})` : print(inner, indexText);
  const member = (base: Expression | undefined, name: string): string => {
    if (!base || isSelf(base)) return name;
    return base.kind === "dereference"
      ? `${part(base.base, POSTFIX)}->${name}`
      : `${part(base, POSTFIX)}.${name}`;
  };
  switch (expression.kind) {
    case "variable":
      return expression.name;
    case "field":
      return member(expression.base, expression.name);
    case "subscript": {
      const index = indexText?.(expression) ?? print(expression.index, indexText);
      if (expression.isAt) return member(expression.base, `at(${index})`);
      return `${part(expression.base, POSTFIX)}[${index}]`;
    }
    case "dereference":
      return `*${part(expression.base, PREFIX)}`;
    case "address":
      return `&${part(expression.base, PREFIX)}`;
    case "constant":
      return expression.text;
    case "binary": {
      const level = levelOf(expression);
      return `${part(expression.left, level)} ${expression.operator} ${part(expression.right, level + 1)}`;
    }
    case "call": {
      const given = expression.given.map((each) => print(each, indexText));
      return member(expression.base, `${expression.name}(${given.join(", ")})`);
    }
    default:
      return "…";
  }
}
