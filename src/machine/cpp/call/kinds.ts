/** What a C++ type can be given, or can give back, as plain data. */
import { allFields } from "../debug/members.ts";
import type { CppType } from "../debug/types.ts";
import type { Scalars } from "../vm/host.ts";

export const isStandard = (type: CppType, tag: string): boolean =>
  type.kind === "record" && type.isStandard && type.tag === tag;
export const isString = (type: CppType): boolean => isStandard(type, "basic_string");
export const isChar = (type: CppType): boolean =>
  type.kind === "number" && type.encoding === "char";
export const isStruct = (type: CppType): boolean => type.kind === "record" && !type.isStandard;

export const isInteger = (type: CppType): boolean =>
  type.kind === "number" && (type.encoding === "signed" || type.encoding === "unsigned");

export const withoutReference = (type: CppType): CppType =>
  type.kind === "reference" ? type.target : type;

/** Of a `vector`, other than the packed `vector<bool>`. */
export function elementOfVector(type: CppType): CppType | undefined {
  const element =
    type.kind === "record" && isStandard(type, "vector") ? type.typeArguments[0] : undefined;
  return element?.kind === "number" && element.encoding === "bool" ? undefined : element;
}

export function scalarOf(type: CppType): keyof Scalars {
  if (type.kind === "pointer" || type.kind === "reference") return "ptr";
  if (type.kind !== "number" || type.encoding !== "float")
    return `i${8 * type.size}` as keyof Scalars;
  return type.size === 4 ? "float" : type.size === 8 ? "double" : "fp128";
}

/** `new[]` keeps the length before an array of these, for `delete[]`. */
export function needsDestructor(type: CppType): boolean {
  if (type.kind === "array") return needsDestructor(type.element);
  return (
    isString(type) ||
    isStandard(type, "vector") ||
    allFields(type).some((field) => needsDestructor(field.type))
  );
}

/** Whether a value can be written as a type. Of an array, and of a linked object, the start is enough. */
export function fits(type: CppType, value: unknown, depth = 0): boolean {
  if (value === undefined || depth > 3) return true;
  const holds = (element: CppType): boolean =>
    Array.isArray(value) && value.slice(0, 8).every((item) => fits(element, item, depth + 1));
  switch (type.kind) {
    case "reference":
      return fits(type.target, value, depth);
    case "enum":
      return typeof value === "number";
    case "number":
      if (type.encoding === "bool") return typeof value === "boolean";
      if (type.encoding === "char") return typeof value === "string" && value.length === 1;
      return type.encoding === "float" ? typeof value === "number" : Number.isInteger(value);
    case "pointer":
      if (value === null || (isChar(type.target) && typeof value === "string")) return true;
      return (
        holds(type.target) || (type.target.kind !== "array" && fits(type.target, value, depth + 1))
      );
    case "array": {
      const room = type.length ?? 0;
      if (typeof value === "string") return isChar(type.element) && value.length < room;
      return holds(type.element) && (value as unknown[]).length <= room;
    }
    case "record": {
      if (isString(type)) return typeof value === "string";
      const element = elementOfVector(type);
      if (element) return holds(element);
      if (!isStruct(type) || typeof value !== "object" || !value || Array.isArray(value))
        return false;
      const fields = allFields(type);
      return Object.entries(value).every(([name, member]) =>
        fields.some((field) => field.name === name && fits(field.type, member, depth + 1)),
      );
    }
    default:
      return false;
  }
}
