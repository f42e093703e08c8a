import { countBelow } from "./int-list.ts";

/** Entries are grouped by this many, so that finding a peak need not visit each. */
const GROUP = 128;

/** A count of blocks, and of their slots, as each step that changes them leaves them. */
export class Tally {
  readonly #steps: number[] = [];
  readonly #blocks: number[] = [];
  readonly #slots: number[] = [];
  /** The most slots in each group that later entries have closed. */
  readonly #peaks: number[] = [];

  get firstStep(): number | undefined {
    return this.#steps[0];
  }

  /** Changes come in order of step. */
  add(step: number, blocks: number, slots: number): void {
    const { length } = this.#steps;
    const entry = this.#steps.at(-1) === step ? length - 1 : length;
    if (entry === length && length > 0 && length % GROUP === 0) {
      this.#peaks.push(Math.max(...this.#slots.slice(-GROUP)));
    }
    this.#blocks[entry] = (this.#blocks.at(-1) ?? 0) + blocks;
    this.#slots[entry] = (this.#slots.at(-1) ?? 0) + slots;
    this.#steps[entry] = step;
  }

  at(step: number): { blocks: number; slots: number } {
    const entry = this.#entryAt(step);
    return { blocks: this.#blocks[entry] ?? 0, slots: this.#slots[entry] ?? 0 };
  }

  /** At any step from `from` to `to`. */
  mostSlots(from: number, to: number): number {
    const last = this.#entryAt(to);
    let most = 0;
    for (let entry = Math.max(0, this.#entryAt(from)); entry <= last;) {
      const isWhole = entry % GROUP === 0 && entry + GROUP <= last;
      most = Math.max(most, isWhole ? this.#peaks[entry / GROUP] : this.#slots[entry]);
      entry += isWhole ? GROUP : 1;
    }
    return most;
  }

  #entryAt(step: number): number {
    return countBelow(this.#steps.length, (index) => this.#steps[index] <= step) - 1;
  }
}
