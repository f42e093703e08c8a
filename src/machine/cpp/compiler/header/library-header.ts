/**
 * One precompiled header declares the whole library, but a program must see only what it includes:
 * its own `count` or `stack` is not the library's, and a missing `#include` is an error. So, for one
 * compile, a name is hidden by spoiling the hashes under which Clang looks it up. The library's own
 * uses were bound when it was precompiled, and members of classes are in other tables, so neither is
 * affected, and the program's text stays as it was written.
 */

/** A name is `std::name` or, if it is global or a macro, `::name`. */
export interface Names {
  /** The offsets of each name's hashes. */
  hashes: Record<string, number[]>;
  /** What g++ declares: names, under the headers that declare them. Both are parted by spaces. */
  gxx: Record<string, string>;
}

const LENGTH_BYTES = 4;

/** The file that is delivered: Clang's header, then `names` as JSON, then the header's length. */
export function packHeader(precompiled: Uint8Array, names: Names): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(names));
  const file = new Uint8Array(precompiled.length + json.length + LENGTH_BYTES);
  file.set(precompiled);
  file.set(json, precompiled.length);
  new DataView(file.buffer).setUint32(file.length - LENGTH_BYTES, precompiled.length);
  return file;
}

export class LibraryHeader {
  private readonly precompiled: Uint8Array;
  private readonly hashes: Names["hashes"];
  private readonly declarers = new Map<string, string[]>();
  /** The headers of which we know what g++ declares. */
  readonly known = new Set<string>();

  constructor(file: Uint8Array) {
    const length = new DataView(file.buffer, file.byteOffset).getUint32(file.length - LENGTH_BYTES);
    const json = new TextDecoder().decode(file.subarray(length, -LENGTH_BYTES));
    const { hashes, gxx } = JSON.parse(json) as Names;
    this.precompiled = file.subarray(0, length);
    this.hashes = hashes;
    for (const [key, names] of Object.entries(gxx)) {
      const headers = key.split(" ");
      for (const header of headers) this.known.add(header);
      for (const name of names.split(" ")) this.declarers.set(name, headers);
    }
  }

  has(name: string): boolean {
    return name in this.hashes;
  }

  /** The headers with which g++ declares a name, its own header first. */
  headersOf(name: string): string[] {
    return this.declarers.get(name) ?? [];
  }

  /** Lends out the precompiled header. It is changed in place, as a copy would cost 20 MB. */
  without<Result>(hidden: Set<string>, use: (precompiled: Uint8Array) => Result): Result {
    const toggle = () => {
      for (const name of hidden)
        for (const at of this.hashes[name] ?? []) this.precompiled[at]! ^= 0xff;
    };
    toggle();
    try {
      return use(this.precompiled);
    } finally {
      toggle();
    }
  }
}
