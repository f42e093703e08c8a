/** LLVM's types, laid out as on wasm64, which agrees with a 64-bit Linux. */
interface Layout {
  /** With its padding, so also the distance between the elements of an array. */
  size: number;
  align: number;
}

export type IrType = Layout &
  (
    | { kind: "integer"; bits: number }
    | { kind: "void" | "ptr" | "float" | "double" | "fp128" }
    | { kind: "array"; length: number; element: IrType }
    | { kind: "struct"; name: string; fields: IrType[]; offsets: number[] }
  );

export const VOID: IrType = { kind: "void", size: 0, align: 1 };
export const PTR: IrType = { kind: "ptr", size: 8, align: 8 };

export const SIMPLE_TYPES: Record<string, IrType | undefined> = {
  void: VOID,
  metadata: VOID,
  ptr: PTR,
  float: { kind: "float", size: 4, align: 4 },
  double: { kind: "double", size: 8, align: 8 },
  fp128: { kind: "fp128", size: 16, align: 16 },
};

export const roundUp = (size: number, align: number): number => Math.ceil(size / align) * align;

const integers: IrType[] = [];

/** The same object for the same width, so that simple types can be compared with `===`. */
export function integer(bits: number): IrType {
  const align = Math.min(16, 2 ** Math.ceil(Math.log2(Math.ceil(bits / 8))));
  return (integers[bits] ??= { kind: "integer", bits, size: roundUp(bits / 8, align), align });
}

export function arrayOf(length: number, element: IrType): IrType {
  return { kind: "array", length, element, size: length * element.size, align: element.align };
}

export function structOf(fields: IrType[], isPacked: boolean, name = ""): IrType {
  let [size, align] = [0, 1];
  const offsets = fields.map((field) => {
    const offset = isPacked ? size : roundUp(size, field.align);
    size = offset + field.size;
    if (!isPacked) align = Math.max(align, field.align);
    return offset;
  });
  return { kind: "struct", name, fields, offsets, size: roundUp(size, align), align };
}

export const isAggregate = ({ kind }: IrType): boolean => kind === "array" || kind === "struct";

/** The width of an integer or a pointer. */
export const bitsOf = (type: IrType): number =>
  type.kind === "integer" ? type.bits : 8 * type.size;

/** The type of a field or an element, and its distance from the start. */
export function memberOf(type: IrType, index: number): { type: IrType; offset: number } {
  if (type.kind === "struct") return { type: type.fields[index], offset: type.offsets[index] };
  if (type.kind === "array") return { type: type.element, offset: index * type.element.size };
  throw new TypeError(`A value of type ${type.kind} has no members.`);
}

export function memberCount(type: IrType): number {
  return type.kind === "struct" ? type.fields.length : type.kind === "array" ? type.length : 0;
}

/** The scalars that make up a value, in order. */
export function scalarsOf(type: IrType, offset = 0): { type: IrType; offset: number }[] {
  if (!isAggregate(type)) return type === VOID ? [] : [{ type, offset }];
  return Array.from({ length: memberCount(type) }, (_, index) => memberOf(type, index)).flatMap(
    (member) => scalarsOf(member.type, offset + member.offset),
  );
}
