/** Milestones for a run of no known shape: the turns of its outer loops, and its calls. */
import { pieces, type Piece } from "./milestone.ts";
import { turnsOf, type Call, type Span } from "./outline.ts";
import { familyOf } from "./recursion.ts";

function endsOf({ from, to }: Call): Piece[] {
  return [
    { kind: "call", from, to: from },
    { kind: "return", from: to, to },
  ];
}

/** `isAlone` if nothing else at its level is worth a milestone, so that it can have several. */
function piecesOf(span: Span, isAlone: boolean): Piece[] {
  if (span.kind === "loop") {
    const hasTurns = isAlone || span.children.length > 0;
    return hasTurns ? pieces("turn", turnsOf(span)) : pieces("loop", [span]);
  }
  if (span.inner.length > 0) return familyOf(span).flatMap(endsOf);
  return [...endsOf(span), ...(isAlone ? piecesWithin(span) : [])];
}

function piecesWithin({ children }: Call): Piece[] {
  const spans = children.filter((span) => span.kind === "call" || span.starts.length > 0);
  return spans.flatMap((span) => piecesOf(span, spans.length === 1));
}

export function piecesOfStructure(top: Call): Piece[] {
  const [only, another] = top.children;
  // The call that a cell asks for, or a program's `main`, is the run itself.
  const isWholeRun = only?.kind === "call" && !another && only.from <= 1 && only.to === top.to;
  return piecesWithin(isWholeRun && only.inner.length === 0 ? only : top);
}
