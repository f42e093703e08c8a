const PAGE_BITS = 14;
const PAGE_SIZE = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_SIZE - 1;

/** A list of 32-bit integers in pages, so that growing never copies and never stalls a frame. */
export class IntList {
  length = 0;
  private readonly pages: Int32Array[] = [];

  get(index: number): number {
    return this.pages[index >> PAGE_BITS][index & PAGE_MASK];
  }

  set(index: number, value: number): void {
    this.pages[index >> PAGE_BITS][index & PAGE_MASK] = value;
  }

  push(value: number): void {
    if ((this.length & PAGE_MASK) === 0) this.pages.push(new Int32Array(PAGE_SIZE));
    this.set(this.length++, value);
  }

  slice(from: number, to: number): Int32Array<ArrayBuffer> {
    const part = new Int32Array(to - from);
    for (let index = from; index < to; index++) part[index - from] = this.get(index);
    return part;
  }
}
