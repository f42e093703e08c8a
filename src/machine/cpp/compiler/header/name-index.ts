/**
 * Finds each of the library's names in the hash tables of a precompiled header. The layouts are
 * those of `ASTWriter.cpp` in the pinned Clang.
 */
import { blobsOf, Block } from "./bitstream.ts";

const [IDENTIFIER_TABLE, UPDATE_VISIBLE, CONTEXT_VISIBLE] = [5, 28, 83];
const IDENTIFIER_KEY = 0;

/** Where each part of an entry begins. */
interface Entry {
  hash: number;
  key: number;
  data: number;
}

/** The entries of an `OnDiskChainedHashTable`, whose buckets lie one after another. */
function* entriesOf(file: Buffer, from: number, to: number): Generator<Entry> {
  let at = from;
  function length(): number {
    const byte = file[at++]!;
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * length();
  }
  // Up to three bytes of padding follow the last bucket.
  while (at + 3 < to) {
    let left = file.readUInt16LE(at);
    for (at += 2; left > 0; left--) {
      const hash = at;
      at += 4;
      const [keyLength, dataLength] = [length(), length()];
      yield { hash, key: at, data: at + keyLength };
      at += keyLength + dataLength;
    }
  }
}

/** For each `std::name` and global `::name`, the offsets of the hashes by which Clang finds it. */
export function indexNames(file: Buffer): Record<string, number[]> {
  const blobs = blobsOf(file, [Block.Ast, Block.Declarations]);
  const blobsWith = (block: number, code: number) =>
    blobs.filter((blob) => blob.block === block && blob.operands[0] === code);
  const index: Record<string, number[]> = {};
  function add(scope: string, name: string, { hash }: Entry): void {
    if (!name.startsWith("_") && name !== "std") (index[`${scope}::${name}`] ??= []).push(hash);
  }

  const names = new Map<number, string>();
  for (const { start, operands } of blobsWith(Block.Ast, IDENTIFIER_TABLE))
    for (const entry of entriesOf(file, start + 4, start + operands[1]!)) {
      const name = file.toString("utf8", entry.key, entry.data - 1);
      const id = file.readUInt32LE(entry.data);
      names.set(id >>> 1, name);
      // The lowest bit says that a macro or a global declaration hangs on the identifier itself.
      if (id & 1) add("", name, entry);
    }

  const scopes = [
    ...blobsWith(Block.Ast, UPDATE_VISIBLE),
    ...blobsWith(Block.Declarations, CONTEXT_VISIBLE),
  ];
  for (const { block, start } of scopes) {
    const members = new Map(
      [...entriesOf(file, start + 8, start + file.readUInt32LE(start))]
        .filter(({ key }) => file[key] === IDENTIFIER_KEY)
        .map((entry) => [names.get(file.readUInt32LE(entry.key + 1))!, entry]),
    );
    // The outer block has the tables of global and of `extern "C"` names. No other says whose it is,
    // and `std` has two, as libc++ uses an inline namespace.
    const scope = block === Block.Ast ? "" : members.has("make_pair") ? "std" : undefined;
    if (scope !== undefined) for (const [name, entry] of members) add(scope, name, entry);
  }

  if (index["std::vector"]?.length !== 2 || index["::strlen"]?.length !== 3)
    throw new Error("This Clang lays out a precompiled header in a way that we cannot read.");
  return index;
}
