/**
 * Enough of WebAssembly's binary format to add to a module.
 * https://webassembly.github.io/spec/core/binary/
 */
export type Bytes = Uint8Array | number[];

export const Section = { Type: 1, Import: 2, Function: 3, Global: 6, Export: 7, Code: 10 } as const;
export const Kind = { Function: 0, Memory: 2, Global: 3 } as const;
export const [I32, I64, NO_VALUE] = [0x7f, 0x7e, 0x40];
const MUTABLE = 1;
/** The global in which compiled C keeps the top of its stack. That grows downwards. */
export const STACK_POINTER = 0;

export const Op = {
  Unreachable: 0x00,
  Loop: 0x03,
  If: 0x04,
  End: 0x0b,
  BranchTable: 0x0e,
  Return: 0x0f,
  Call: 0x10,
  LocalGet: 0x20,
  GlobalGet: 0x23,
  GlobalSet: 0x24,
  I32Load: 0x28,
  I32Const: 0x41,
  I64Const: 0x42,
  I32Equal: 0x46,
  I32Less: 0x49,
  I64Less: 0x53,
  I32Add: 0x6a,
  I32Subtract: 0x6b,
  I32And: 0x71,
  I64Subtract: 0x7d,
  I64ShiftRight: 0x88,
  I64FromI32: 0xad,
  /** These two are a prefix and a number. */
  MemoryCopy: 0xfc0a,
  MemoryFill: 0xfc0b,
} as const;

export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

export function joined(parts: Bytes[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const sized = (bytes: Bytes): Uint8Array => joined([unsigned(bytes.length), bytes]);

export class Reader {
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Also serves to pass over a signed number. */
  unsigned(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  sized(): Uint8Array {
    const length = this.unsigned();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  private skip(numbers: number): void {
    for (let count = 0; count < numbers; count++) this.unsigned();
  }

  /** Passes over the declarations with which a function's body begins. */
  locals(): void {
    this.skip(2 * this.unsigned());
  }

  /** Passes over one instruction, and gives its opcode. */
  instruction(): number {
    const op = this.bytes[this.at++];
    if (op >= 0x45 && op <= 0xc4) return op;
    if (op === 0xfc) return this.prefixed();
    if (op === Op.BranchTable) this.skip(this.unsigned() + 1);
    else if (op === 0x43) this.at += 4;
    else if (op === 0x44) this.at += 8;
    else if (IMMEDIATES[op] >= 0) this.skip(IMMEDIATES[op]);
    else throw new Error(`The engine has an unknown instruction, ${op}.`);
    return op;
  }

  private prefixed(): number {
    const op = 0xfc00 | this.unsigned();
    if (op === Op.MemoryCopy) this.skip(2);
    else if (op === Op.MemoryFill) this.skip(1);
    else if (op > 0xfc07) throw new Error(`The engine has an unknown instruction, ${op}.`);
    return op;
  }
}

/** How many numbers follow each opcode. */
const IMMEDIATES = new Int8Array(256).fill(-1);
for (const op of [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b]) IMMEDIATES[op] = 0;
for (const op of [0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10]) IMMEDIATES[op] = 1;
// Calls through the table; variables; loads and stores; the memory's size, and integers.
IMMEDIATES.fill(2, 0x11, 0x12).fill(1, 0x20, 0x25).fill(2, 0x28, 0x3f).fill(1, 0x3f, 0x43);

const HEADER_BYTES = 8;

/** A module to which things are added at the ends of its lists, so that no index changes. */
export class Binary {
  /** The body of each function that the module defines. */
  readonly bodies: Uint8Array[];
  /** The index of the function whose body comes first. */
  readonly firstFunction: number;
  /** The index of QuickJS's interpreter, which is by far its longest function. */
  readonly interpreter: number;
  private readonly header: Uint8Array;
  private readonly sections = new Map<number, Uint8Array>();

  constructor(bytes: Uint8Array) {
    this.header = bytes.subarray(0, HEADER_BYTES);
    const reader = new Reader(bytes.subarray(HEADER_BYTES));
    while (!reader.isDone) this.sections.set(reader.unsigned(), reader.sized());
    this.bodies = this.list(Section.Code, (code) => code.sized());
    this.firstFunction = this.list(Section.Import, (entry) => {
      entry.sized();
      entry.sized();
      const [kind, detail] = [entry.unsigned(), entry.unsigned()];
      if (kind === Kind.Function) return true;
      if (kind !== Kind.Memory) throw new Error("The engine imports more than was expected.");
      for (let bounds = 0; bounds <= detail; bounds++) entry.unsigned();
      return false;
    }).filter(Boolean).length;
    const lengths = this.bodies.map(({ length }) => length);
    this.interpreter = this.firstFunction + lengths.indexOf(Math.max(...lengths));
  }

  list<T>(section: number, read: (reader: Reader) => T): T[] {
    const reader = new Reader(this.sections.get(section) ?? Uint8Array.of(0));
    return Array.from({ length: reader.unsigned() }, () => read(reader));
  }

  /** Gives the new entry's place in its section. */
  private add(section: number, entry: Bytes): number {
    const reader = new Reader(this.sections.get(section) ?? Uint8Array.of(0));
    const count = reader.unsigned();
    const entries = reader.bytes.subarray(reader.at);
    this.sections.set(section, joined([unsigned(count + 1), entries, entry]));
    return count;
  }

  addGlobal(type: number, firstValue: number[]): number {
    return this.add(Section.Global, [type, MUTABLE, ...firstValue, Op.End]);
  }

  addType(parameters: number[], results: number[]): number {
    return this.add(Section.Type, joined([[0x60], sized(parameters), sized(results)]));
  }

  /** The function has no variables but its parameters. */
  addFunction(type: number, code: number[]): number {
    this.bodies.push(Uint8Array.from([0, ...code, Op.End]));
    return this.firstFunction + this.add(Section.Function, unsigned(type));
  }

  export(name: string, kind: number, index: number): void {
    const text = new TextEncoder().encode(name);
    this.add(Section.Export, joined([sized(text), [kind], unsigned(index)]));
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    const bodies = this.bodies.flatMap((body) => [unsigned(body.length), body]);
    this.sections.set(Section.Code, joined([unsigned(this.bodies.length), ...bodies]));
    const sections = [...this.sections].flatMap(([id, body]) => [
      [id],
      unsigned(body.length),
      body,
    ]);
    return joined([this.header, ...sections]);
  }
}
