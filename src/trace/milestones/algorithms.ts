/** Finds the passes, merges, probes and so on in a run's outline. */
import type { Trace } from "../trace.ts";
import { activityIn, hasTest, pairTests } from "./activity.ts";
import {
  MAX_MILESTONES,
  pieces,
  type MilestoneKind,
  type Piece,
  type Stretch,
} from "./milestone.ts";
import { turnsOf, type Call, type Loop, type Span } from "./outline.ts";
import { piecesOfRecursion } from "./recursion.ts";
import * as shapes from "./shapes.ts";

type Finding = Generator<void, Piece[]>;

const TESTS_JUDGED = 32;
const STEPS_IN_SLICE = 2000;
/** A loop round any of these is only handing out the work. */
const SELF_CONTAINED: MilestoneKind[] = ["merge", "partition", "probe"];

const contains = (outer: Stretch, inner: Stretch): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

/** Calls of one function, one after another as `forEach` makes them, are the turns of a loop. */
function loopOfCalls({ children }: Call): Loop | undefined {
  const [first, second] = children;
  const isTurn = (span: Span) =>
    span.kind === "call" && span.code === first.code && span.children.length > 0;
  if (!second || !children.every(isTurn)) return undefined;
  const starts = children.map(({ from }) => from);
  return {
    kind: "loop",
    code: -1,
    from: first.from,
    to: children[children.length - 1].to,
    starts,
    children,
  };
}

export class AlgorithmFinder {
  readonly #trace: Trace;
  /** By loop, once one of its runs has tested an element. */
  readonly #merges = new Map<number, boolean>();
  #restedAt = 0;

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  *find(span: Span): Finding {
    if (span.kind === "call" && span.inner.length > 0)
      return yield* piecesOfRecursion(this.#trace, span);
    const merging = span.children.filter((child) => this.#isMerge(child));
    if (merging.length > 0) {
      // A merge goes on after its loop, to take what is left and to copy the result back.
      const stretches = span.kind === "loop" ? turnsOf(span) : [span];
      const hasMerge = (stretch: Stretch) => merging.some((loop) => contains(stretch, loop));
      return pieces("merge", stretches.filter(hasMerge));
    }
    const found: Piece[] = [];
    for (const child of span.children) {
      if (this.#isSliceOver(child)) yield;
      for (const piece of yield* this.find(child)) found.push(piece);
      if (found.length >= MAX_MILESTONES) break;
    }
    if (span.kind === "call") {
      const loop = found.length === 0 && loopOfCalls(span);
      return (loop && (yield* this.#inLoop(loop))) || found;
    }
    const areWholeSorts = found.length > 1 && found.every(({ kind }) => kind === "pass");
    if (areWholeSorts || found.some(({ kind }) => SELF_CONTAINED.includes(kind))) return found;
    return (yield* this.#inLoop(span)) ?? found;
  }

  #isSliceOver({ from }: Stretch): boolean {
    const isOver = Math.abs(from - this.#restedAt) > STEPS_IN_SLICE;
    if (isOver) this.#restedAt = from;
    return isOver;
  }

  #isMerge(span: Span): boolean {
    if (span.kind === "call" || span.children.length > 0) return false;
    if (!this.#merges.has(span.code)) {
      const activity = activityIn(this.#trace, span);
      if (activity.tests.length > 0) this.#merges.set(span.code, shapes.isMerging(activity));
    }
    return this.#merges.get(span.code) ?? false;
  }

  *#inLoop(loop: Loop): Generator<void, Piece[] | undefined> {
    const trace = this.#trace;
    const kind = loop.children.length > 0 ? this.#kindOfTurns(loop) : this.#searches(loop);
    if (!kind) return undefined;
    const turns = turnsOf(loop);
    // The test that ends a search can be a probe as well.
    if (kind === "probe" && loop.exit) turns.push({ from: loop.exit, to: loop.to });
    const busy: Stretch[] = [];
    for (const turn of turns) {
      if (this.#isSliceOver(turn)) yield;
      if (hasTest(trace, turn)) busy.push(turn);
    }
    // A heapsort's last turn has nothing to compare, but still moves its values.
    return pieces(kind, kind === "sift" || busy.length === 0 ? turns : busy);
  }

  #searches(loop: Loop): "probe" | undefined {
    const activity = activityIn(this.#trace, loop, this.#trace.target ? 1 : TESTS_JUDGED);
    // The inner loop of a sort can look like a search for an element that it holds.
    const isSorting = !this.#trace.target && pairTests(activity).length > 0;
    return !isSorting && shapes.isSearching(this.#trace, activity) ? "probe" : undefined;
  }

  #kindOfTurns(loop: Loop): MilestoneKind | undefined {
    const trace = this.#trace;
    const first = turnsOf(loop).slice(0, shapes.PIECES_JUDGED);
    const turns = first.map((turn) => activityIn(trace, turn));
    const arrays = new Set(turns.flatMap((turn) => pairTests(turn)[0]?.sides[0].item?.array ?? []));
    if (!turns.some((turn) => pairTests(turn).length > 0)) {
      const refills = turns.every((turn, at) => shapes.refillsArray(trace, turn, first[at].from));
      return refills && turns.length > 0 ? "pass" : undefined;
    }
    if (shapes.areSifts(turns)) return "sift";
    // With a new array at each turn, the loop is trying a sort on several inputs.
    if (arrays.size > 2 || (arrays.size === 2 && turns.length === 2)) return undefined;
    return shapes.areInsertions(turns) ? "insertion" : "pass";
  }
}
