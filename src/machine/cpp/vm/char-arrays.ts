/**
 * The `char` arrays that a line hands to a function. A field or a row shares a block with its
 * neighbours, so the block's bounds do not keep a C string inside it.
 */
import { partsOf, type Expression } from "../debug/expression-tree.ts";
import { Expressions } from "../debug/expressions.ts";
import { memberWhere } from "../debug/members.ts";
import type { CppType } from "../debug/types.ts";
import type { Operand } from "../ir/syntax.ts";
import type { Routine, Site } from "./code.ts";
import type { Link } from "./link.ts";

export interface CharArray {
  /** Holds the address of its first character. */
  operand: Operand;
  length: number;
  place: Expression;
}

const expressionsOf = new WeakMap<Routine, Expressions>();
const found = new WeakMap<Site, CharArray[]>();

const isText = (type: CppType | undefined): boolean =>
  type?.kind === "array" && type.element.size === 1;

const isInUnion = (place: Expression): boolean =>
  (place.type?.kind === "record" && place.type.isUnion) || partsOf(place).some(isInUnion);

function arrayAt(expressions: Expressions, operand: Operand): CharArray | undefined {
  if (operand.kind === "local") {
    const { name, elementType } = expressions.definitionOf(operand) ?? {};
    if (!name?.startsWith("arraydecay") || elementType?.kind !== "array") return undefined;
    if (elementType.element.size !== 1) return undefined;
    return { operand, length: elementType.length, place: expressions.value(operand) };
  }
  // Part of a global is a bare address, which does not say which member of a union was named.
  const place = memberWhere(expressions.place(operand), 0, isText);
  if (!place.type || !isText(place.type) || isInUnion(place)) return undefined;
  return { operand, length: place.type.size, place };
}

function find(link: Link, { routine, instruction }: Site): CharArray[] {
  if (instruction.opcode !== "call") return [];
  const expressions = expressionsOf.get(routine) ?? new Expressions(link, routine);
  expressionsOf.set(routine, expressions);
  const pointers = instruction.operands.slice(1).filter(({ type }) => type.kind === "ptr");
  const arrays = pointers.flatMap((operand) => arrayAt(expressions, operand) ?? []);
  // C programs end a struct with `char text[1]`, and allocate more for it.
  return arrays.filter(({ length }) => length > 1);
}

export function charArraysAt(link: Link, site: Site): CharArray[] {
  let arrays = found.get(site);
  if (!arrays) found.set(site, (arrays = find(link, site)));
  return arrays;
}
