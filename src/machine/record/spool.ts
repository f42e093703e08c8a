/** Integers on their way out. Only those that are still unsent are kept. */
export class Spool {
  values = new Int32Array(512);
  /** How many of `values` are in use. */
  used = 0;
  private sent = 0;

  /** How many have ever been added. */
  get length(): number {
    return this.sent + this.used;
  }

  /** `values`, with room for `count` more. */
  withRoom(count: number): Int32Array {
    if (this.used + count <= this.values.length) return this.values;
    const larger = new Int32Array(2 * this.values.length + count);
    larger.set(this.values);
    return (this.values = larger);
  }

  amend(offset: number, value: number): void {
    if (offset >= this.sent) this.values[offset - this.sent] = value;
  }

  /** Takes all that is unsent before offset `end`. */
  take(end: number): Int32Array<ArrayBuffer> {
    const taken = this.values.slice(0, end - this.sent);
    this.values.copyWithin(0, taken.length, this.used);
    this.used -= taken.length;
    this.sent = end;
    return taken;
  }
}
