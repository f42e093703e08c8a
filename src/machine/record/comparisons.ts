import { CompareFlag, Kind, StepFlag } from "../../trace/log.ts";
import type { Provenance } from "./provenance.ts";
import type { Tape } from "./tape.ts";

/** Decides which tests are comparisons of elements, and counts them. */
export class Comparisons {
  private readonly tape: Tape;
  /** The pairs tested since the last loop test or array write. There is seldom more than one. */
  private firstPair = 0;
  private readonly laterPairs = new Set<number>();
  private writesAtLastTest = 0;

  constructor(tape: Tape) {
    this.tape = tape;
  }

  forget(): void {
    this.firstPair = 0;
    if (this.laterPairs.size > 0) this.laterPairs.clear();
  }

  /** Remembers a pair, and says whether it was new. */
  private meet(pair: number): boolean {
    if (this.firstPair === 0) this.firstPair = pair;
    else if (pair === this.firstPair || this.laterPairs.has(pair)) return false;
    else this.laterPairs.add(pair);
    return true;
  }

  /** Counts comparisons that a built-in made. */
  add(count: number): void {
    this.tape.comparisons += count;
    if (count > 0) this.tape.flags |= StepFlag.compare;
  }

  /** Counts a test of two elements, unless it repeats one. Says whether it counted. */
  count(first: number, second: number): boolean {
    const { tape } = this;
    if (tape.writes !== this.writesAtLastTest) this.forget();
    this.writesAtLastTest = tape.writes;
    tape.flags |= StepFlag.compare;
    const isNew = this.meet(Math.min(first, second) * 2 ** 26 + Math.max(first, second));
    if (isNew) tape.comparisons++;
    return isNew;
  }

  /** Tests inside a comparator are not counted: the built-in `sort` counts its calls instead. */
  test(
    site: number,
    left: Provenance,
    right: Provenance,
    result: boolean,
    inComparator: boolean,
  ): void {
    const { tape } = this;
    const isDirect = left.origin !== 0 && right.origin !== 0;
    const lone = left.origin === 0 ? right : left;
    const first = lone.origin;
    const second = isDirect ? right.origin : lone.subtracted;

    let flags = result ? CompareFlag.Result : 0;
    if (second !== 0) {
      flags |= CompareFlag.OfElements;
      tape.flags |= StepFlag.compare;
      if (!inComparator && this.count(first, second)) flags |= CompareFlag.Counted;
    }
    const isDifference = second !== 0 && !isDirect;
    tape.record(
      isDifference ? Kind.CompareDifference : Kind.Compare,
      site,
      flags,
      left.code,
      left.origin || left.identity,
      right.code,
      right.origin || right.identity,
      first,
      second,
    );
  }
}
