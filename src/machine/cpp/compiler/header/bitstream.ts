/**
 * Enough of LLVM's bitstream format to find the blobs in a precompiled header.
 * https://llvm.org/docs/BitCodeFormat.html
 */

export interface BlobRecord {
  block: number;
  /** The record's code, and then its other operands. */
  operands: number[];
  /** Where its bytes lie in the file. */
  start: number;
  end: number;
}

/** Clang's ids. */
export const Block = { Ast: 8, Sources: 9, Declarations: 11 } as const;

const [END_BLOCK, ENTER_BLOCK, DEFINE_ABBREVIATION, UNABBREVIATED, FIRST_DEFINED] = [0, 1, 2, 3, 4];
const [LITERAL, FIXED, VARIABLE, ARRAY, CHAR6, BLOB] = [0, 1, 2, 3, 4, 5];
const MAGIC_BITS = 32;

interface Operand {
  encoding: number;
  /** A literal's value, or a field's width. */
  value: number;
}

/** The blobs within the given blocks, none of which may take abbreviations from a BLOCKINFO block. */
export function blobsOf(file: Uint8Array, blocks: number[]): BlobRecord[] {
  const found: BlobRecord[] = [];
  let bit = MAGIC_BITS;

  function fixed(width: number): number {
    let value = 0;
    for (let weight = 1; width-- > 0; weight *= 2, bit++)
      if ((file[bit >>> 3]! >> (bit & 7)) & 1) value += weight;
    return value;
  }

  function variable(width: number): number {
    let value = 0;
    for (let weight = 1; ; weight *= 1 << (width - 1)) {
      value += fixed(width - 1) * weight;
      if (!fixed(1)) return value;
    }
  }

  const align = () => (bit = (bit + 31) & ~31);
  const scalar = ({ encoding, value }: Operand): number =>
    encoding === LITERAL
      ? value
      : encoding === VARIABLE
        ? variable(value)
        : fixed(encoding === CHAR6 ? 6 : value);

  function operand(): Operand {
    if (fixed(1)) return { encoding: LITERAL, value: variable(8) };
    const encoding = fixed(3);
    return { encoding, value: encoding === FIXED || encoding === VARIABLE ? variable(5) : 0 };
  }

  function abbreviated(block: number, abbreviation: Operand[]): void {
    const operands: number[] = [];
    for (const each of abbreviation) {
      if (each.encoding === ARRAY) {
        for (let left = variable(6); left > 0; left--) scalar(abbreviation.at(-1)!);
        return;
      }
      if (each.encoding === BLOB) {
        const length = variable(6);
        const start = align() / 8;
        found.push({ block, operands, start, end: start + length });
        bit += 8 * length;
        align();
      } else operands.push(scalar(each));
    }
  }

  function readBlock(block: number, idWidth: number): void {
    const abbreviations: Operand[][] = [];
    for (let id; bit < 8 * file.length && (id = fixed(idWidth)) !== END_BLOCK;) {
      if (id === ENTER_BLOCK) {
        const [inner, width] = [variable(8), variable(4)];
        align();
        const words = fixed(32);
        const end = bit + 32 * words;
        if (blocks.includes(inner)) readBlock(inner, width);
        bit = end;
      } else if (id === DEFINE_ABBREVIATION)
        abbreviations.push(Array.from({ length: variable(5) }, operand));
      else if (id === UNABBREVIATED) {
        variable(6);
        for (let left = variable(6); left > 0; left--) variable(6);
      } else abbreviated(block, abbreviations[id - FIRST_DEFINED]!);
    }
  }

  readBlock(-1, 2);
  return found;
}
