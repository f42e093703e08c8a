/**
 * A run's milestones: the steps at which a pass, a merge, a probe or the like is complete. They are
 * found from its loops, calls, tests and moves, and never from a name in its code.
 */
import { Calculation } from "../calculation.ts";
import { perTrace } from "../insight/scan.ts";
import type { Trace } from "../trace.ts";
import { hasTest } from "./activity.ts";
import { AlgorithmFinder } from "./algorithms.ts";
import {
  MAX_MILESTONES,
  pieces,
  type Milestone,
  type MilestoneKind,
  type Piece,
} from "./milestone.ts";
import { outline, turnsOf, type Span } from "./outline.ts";
import { resizesIn } from "./resizes.ts";
import { piecesOfStructure } from "./structure.ts";

/** In order, and at most one to a step. Undefined until the run has ended. */
export const milestonesOf = perTrace((trace) => new Calculation(findMilestones(trace)));

function* findMilestones(trace: Trace): Generator<void, Milestone[]> {
  const top = trace.steps > 0 ? yield* outline(trace) : undefined;
  if (!top) return [];
  const found = [...(yield* new AlgorithmFinder(trace).find(top)), ...(yield* resizesIn(trace))];
  // A run that is a single merge is best followed turn by turn.
  const isOneMerge = found.length === 1 && found[0].kind === "merge" && found[0].from <= 1;
  if (isOneMerge) return numbered([...found, ...turnsThatTest(trace, top)]);
  return numbered(found.length > 0 ? found : piecesOfStructure(top));
}

function turnsThatTest(trace: Trace, span: Span): Piece[] {
  if (span.kind === "call") return span.children.flatMap((child) => turnsThatTest(trace, child));
  return hasTest(trace, span) ? pieces("turn", turnsOf(span)) : [];
}

function numbered(found: Piece[]): Milestone[] {
  const counts = new Map<MilestoneKind, number>();
  return found
    .sort((a, b) => a.to - b.to)
    .slice(0, MAX_MILESTONES)
    .filter((piece, index, all) => piece.to > (all[index - 1]?.to ?? 0))
    .map((piece) => {
      const number = (counts.get(piece.kind) ?? 0) + 1;
      counts.set(piece.kind, number);
      return { ...piece, number };
    });
}
