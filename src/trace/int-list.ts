const PAGE_BITS = 12;
const PAGE_SIZE = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_SIZE - 1;

/** A list of 32-bit integers in pages, so that growing never copies and never stalls a frame. */
export class IntList {
  length = 0;
  private readonly pages: Int32Array[] = [];
  private page = new Int32Array(0);

  get(index: number): number {
    return this.pages[index >> PAGE_BITS][index & PAGE_MASK];
  }

  append(values: Int32Array): void {
    for (let taken = 0; taken < values.length;) {
      const at = this.length & PAGE_MASK;
      if (at === 0) this.pages.push((this.page = new Int32Array(PAGE_SIZE)));
      const part = values.subarray(taken, taken + PAGE_SIZE - at);
      this.page.set(part, at);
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
