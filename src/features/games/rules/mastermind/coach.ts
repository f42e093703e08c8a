import type { Score, Shape, Turn } from "./rules.ts";

/** Knuth's method tries every code against every possible one, so its cost is this squared. */
export const COACH_LIMIT = 10_000;

export interface Advice {
  /** How many codes fit the scores: before the first turn, then after each. */
  possible: number[];
  /** Knuth's guess. There is none when the scores contradict each other. */
  suggestion?: { guess: string; worstCase: number; couldWin: boolean };
}

export function countCodes({ size, letters }: Shape): bigint {
  return BigInt(letters) ** BigInt(size);
}

export function canCoach(shape: Shape): boolean {
  return countCodes(shape) <= COACH_LIMIT;
}

/** Knuth's strategy. Codes go by their number in alphabetical order, and scores are numbers too. */
export class Coach {
  private readonly size: number;
  private readonly letters: number;
  private readonly codes: number[];
  /** `size` letters a code. */
  private readonly places: Uint8Array;
  /** `letters` counts a code: how often it holds each. */
  private readonly copies: Uint8Array;

  constructor(shape: Shape) {
    if (!canCoach(shape)) throw new RangeError(`The coach handles up to ${COACH_LIMIT} codes.`);
    const { size, letters } = shape;
    this.size = size;
    this.letters = letters;
    this.codes = Array.from({ length: letters ** size }, (_, code) => code);
    this.places = new Uint8Array(this.codes.length * size);
    this.copies = new Uint8Array(this.codes.length * letters);
    for (const code of this.codes) {
      for (let place = 0; place < size; place++) {
        const letter = Math.floor(code / letters ** (size - 1 - place)) % letters;
        this.places[code * size + place] = letter;
        this.copies[code * letters + letter]++;
      }
    }
  }

  advise(turns: Turn[]): Advice {
    let left = this.codes;
    const possible = [left.length];
    for (const turn of turns) {
      const guess = [...turn.guess].reduce((n, c) => n * this.letters + c.charCodeAt(0) - 65, 0);
      left = left.filter((code) => this.compare(code, guess) === this.pack(turn));
      possible.push(left.length);
    }
    return left.length === 0 ? { possible } : { possible, suggestion: this.choose(left) };
  }

  /** The guess whose worst reply leaves fewest codes. Ties go to a possible code, then the first. */
  private choose(left: number[]): Advice["suggestion"] {
    const isLeft = new Set(left);
    // Before any score, a guess is exactly as good as the same letters in alphabetical order.
    const tried =
      left.length === this.codes.length
        ? left.filter((code) => this.lettersOf(code).every((c, i, all) => !i || all[i - 1] <= c))
        : [...left, ...this.codes.filter((code) => !isLeft.has(code))];
    const replies = new Int32Array((this.size + 1) ** 2);
    let best = left[0];
    let worstCase = Infinity;
    for (const guess of tried) {
      replies.fill(0);
      let worst = 0;
      for (let i = 0; i < left.length && worst < worstCase; i++) {
        worst = Math.max(worst, ++replies[this.compare(left[i], guess)]);
      }
      if (worst < worstCase) [best, worstCase] = [guess, worst];
    }
    const guess = String.fromCharCode(...this.lettersOf(best).map((letter) => letter + 65));
    return { guess, worstCase, couldWin: isLeft.has(best) };
  }

  private lettersOf(code: number): Uint8Array {
    return this.places.subarray(code * this.size, (code + 1) * this.size);
  }

  private pack({ rightLetters, rightPlace }: Score): number {
    return rightLetters * (this.size + 1) + rightPlace;
  }

  /** `score` of the rules, on the tables: a choice makes millions of these calls. */
  private compare(a: number, b: number): number {
    const { size, letters, places, copies } = this;
    let rightPlace = 0;
    let rightLetters = 0;
    for (let i = 0; i < size; i++) if (places[a * size + i] === places[b * size + i]) rightPlace++;
    for (let i = 0; i < letters; i++) {
      rightLetters += Math.min(copies[a * letters + i], copies[b * letters + i]);
    }
    return this.pack({ rightLetters, rightPlace });
  }
}
