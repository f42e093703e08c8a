/** What a run's comparisons prove of its elements' order, and when. Elements go by their first places. */
import type { Value } from "../state.ts";
import type { Trace } from "../trace.ts";
import { GREATER, LESS, relationIn } from "./relations.ts";
import { forEachTest } from "./scan.ts";

export class Proof {
  /** By identity. */
  readonly places: Map<number, number>;
  /** The step from which each element is ordered against every other, directly or through a chain. */
  readonly rankedAt: number[];
  /** How many comparisons the program made itself, and not through a built-in. */
  tests = 0;
  /**
   * If it orders its elements one at a time, starting from one end: the step at which it first tests
   * each, in turn.
   */
  insertions?: { isFromEnd: boolean; steps: number[] };
  readonly #atMost: Float64Array[];
  readonly #unranked: number[];

  constructor(trace: Trace, elements: Map<number, Value>, from: number) {
    const { size } = elements;
    this.places = new Map([...elements.keys()].map((identity, place) => [identity, place]));
    this.rankedAt = new Array<number>(size).fill(Infinity);
    this.#unranked = new Array<number>(size).fill(size - 1);
    this.#atMost = this.rankedAt.map((_, x) =>
      new Float64Array(size).fill(Infinity).fill(0, x, x + 1),
    );
    let isFirst = true;
    forEachTest(trace, from, trace.steps, (test, step) => {
      this.tests += Number(test.counted);
      const [x, y] = test.elements.map((identity) => this.places.get(identity));
      if (x === undefined || y === undefined || x === y) return;
      if (isFirst) this.insertions = { isFromEnd: Math.min(x, y) > 0, steps: [step] };
      isFirst = false;
      this.#follow(x, y, step);
      const bits = relationIn(test, elements);
      if (!(bits & GREATER)) this.#learn(x, y, step);
      if (!(bits & LESS)) this.#learn(y, x, step);
    });
  }

  /** The step from which one element is known to be no larger than another, by their identities. */
  atMostFrom(small: number, large: number): number {
    const [x, y] = [this.places.get(small), this.places.get(large)];
    return x === undefined || y === undefined ? Infinity : this.#atMost[x][y];
  }

  #areOrdered(x: number, y: number): boolean {
    return Math.min(this.#atMost[x][y], this.#atMost[y][x]) < Infinity;
  }

  /** An insertion tests only its newest element, and takes the next once those so far are in order. */
  #follow(x: number, y: number, step: number): void {
    if (!this.insertions || this.#areOrdered(x, y)) return;
    const { isFromEnd, steps } = this.insertions;
    const placeOf = (turn: number): number => (isFromEnd ? this.rankedAt.length - 1 - turn : turn);
    const [turn, newest] = [Math.max(placeOf(x), placeOf(y)), steps.length - 1];
    if (turn === newest) return;
    const isNext =
      turn === newest + 1 &&
      steps.every((_, earlier) => this.#areOrdered(placeOf(earlier), placeOf(newest)));
    if (isNext) steps.push(step);
    else this.insertions = undefined;
  }

  #learn(small: number, large: number, step: number): void {
    const atMost = this.#atMost;
    if (atMost[small][large] < Infinity) return;
    const larger = atMost[large];
    for (const [x, row] of atMost.entries()) {
      if (row[small] === Infinity || row[large] < Infinity) continue;
      for (let y = 0; y < row.length; y++) {
        if (larger[y] === Infinity || row[y] < Infinity) continue;
        row[y] = step;
        // Equal elements may be ordered both ways, and count once.
        if (atMost[y][x] < Infinity) continue;
        if (--this.#unranked[x] === 0) this.rankedAt[x] = step;
        if (--this.#unranked[y] === 0) this.rankedAt[y] = step;
      }
    }
  }
}
