const PAGE_BITS = 12;
const PAGE_SIZE = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_SIZE - 1;

/** A list of 32-bit integers in pages, so that growing never copies and never stalls a frame. */
export class IntList {
  length = 0;
  private readonly pages: Int32Array[] = [];

  get(index: number): number {
    return this.pages[index >> PAGE_BITS][index & PAGE_MASK];
  }

  /** The page that is being filled. Most lists are short, so the first is no longer than need be. */
  private openPage(): Int32Array {
    const index = this.length >> PAGE_BITS;
    const old = this.pages[index] ?? [];
    if (old.length < PAGE_SIZE) (this.pages[index] = new Int32Array(PAGE_SIZE)).set(old);
    return this.pages[index];
  }

  /** The list may keep `values` as its own. */
  append(values: Int32Array): void {
    for (let taken = 0; taken < values.length;) {
      const at = this.length & PAGE_MASK;
      const part = values.subarray(taken, taken + PAGE_SIZE - at);
      if (this.length === 0) this.pages.push(part);
      else this.openPage().set(part, at);
      taken += part.length;
      this.length += part.length;
    }
  }

  slice(from: number, to: number): Int32Array<ArrayBuffer> {
    const copy = new Int32Array(to - from);
    for (let index = from; index < to;) {
      const at = index & PAGE_MASK;
      const part = this.pages[index >> PAGE_BITS].subarray(at, at + to - index);
      copy.set(part, index - from);
      index += part.length;
    }
    return copy;
  }
}

/** Whole numbers from 0 up, by index, with gaps. The collector never has to look inside. */
export class IntTable {
  readonly #pages: Int32Array[] = [];

  get(index: number): number | undefined {
    const kept = this.#pages[index >> 10]?.[index & 1023];
    return kept ? kept - 1 : undefined;
  }

  set(index: number, value: number): void {
    (this.#pages[index >> 10] ??= new Int32Array(1024))[index & 1023] = value + 1;
  }
}

/** How many of the numbers below `count` pass a test that holds for a prefix of them. */
export function countBelow(count: number, holds: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
