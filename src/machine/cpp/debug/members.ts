/** The members of a struct or an array, as parts of expressions. */
import { integer } from "../ir/types.ts";
import type { Expression } from "./expression-tree.ts";
import type { CppType, Field } from "./types.ts";

/** Inherited fields come first, and those of an anonymous union count as the struct's own. */
export function allFields(type: CppType | undefined, offset = 0): Field[] {
  if (type?.kind !== "record") return [];
  const inherited = type.bases.flatMap((base) =>
    base.isVirtual ? [] : allFields(base.type, offset + base.offset),
  );
  const own = type.fields.flatMap((field) =>
    field.name === ""
      ? allFields(field.type, offset + field.offset)
      : [{ ...field, offset: offset + field.offset }],
  );
  return [...inherited, ...own];
}

const fieldOf = (base: Expression, { name, type }: Field): Expression => ({
  kind: "field",
  base,
  name,
  type,
});

/** The field or element in which a byte lies, and how far into it. */
function memberAt(base: Expression, offset: number): [Expression, number] | undefined {
  const { type } = base;
  if (type?.kind === "array" && type.element.size > 0) {
    const at = Math.floor(offset / type.element.size);
    const operand = { kind: "integer", type: integer(64), value: BigInt(at) } as const;
    const index = { kind: "constant", text: String(at) } as const;
    const item = { kind: "subscript", base, index, operand, type: type.element } as const;
    return [item, offset - at * type.element.size];
  }
  if (type?.kind !== "record" || (type.isStandard && type.tag !== "pair")) return undefined;
  const field = allFields(type).find(
    (each) => offset >= each.offset && offset < each.offset + each.type.size,
  );
  return field && [fieldOf(base, field), offset - field.offset];
}

/** The outermost member that starts `offset` bytes into a place and that `fits`, or else the innermost. */
export function memberWhere(
  place: Expression,
  offset: number,
  fits: (type: CppType) => boolean,
): Expression {
  if (offset === 0 && place.type && fits(place.type)) return place;
  const member = memberAt(place, offset);
  return member ? memberWhere(...member, fits) : place;
}

/** Clang names a field's address after the field, with a number if that name is taken. */
export function fieldNamed(place: Expression, register: string): Expression {
  const find = (type: CppType | undefined): Field | undefined =>
    allFields(type)
      .filter(({ name }) => register.startsWith(name) && /^\d*$/.test(register.slice(name.length)))
      .sort((a, b) => b.name.length - a.name.length)[0];
  const base = memberWhere(place, 0, (type) => find(type) !== undefined);
  const field = find(base.type);
  if (field) return fieldOf(base, field);
  return { kind: "field", base: place, name: register.replace(/\d+$/, "") };
}
