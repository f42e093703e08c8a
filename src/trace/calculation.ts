/** A calculation that can be done all at once, or a slice at a time so that a page keeps answering. */
export class Calculation<T> {
  result?: T;
  readonly #slices: Iterator<void, T>;

  /** The first slice is done at once, and for a small run it is the only one. */
  constructor(slices: Iterator<void, T>) {
    this.#slices = slices;
    this.advance();
  }

  advance(): void {
    if (this.result !== undefined) return;
    const next = this.#slices.next();
    if (next.done) this.result = next.value;
  }

  finish(): T {
    while (this.result === undefined) this.advance();
    return this.result;
  }
}
