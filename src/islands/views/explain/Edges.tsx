import type { JSX } from "preact";
import { round } from "../arrays/measures.ts";
import type { Size } from "../view.ts";

export interface Edge {
  from: { x: number; y: number };
  to: { x: number; y: number };
  kind?: "active" | "broken";
}

/** The lines of a tree, stretched over its parent. */
export function Edges({ edges, size }: { edges: Edge[]; size: Size }): JSX.Element {
  const path = (kind: Edge["kind"]): string =>
    edges
      .filter((edge) => edge.kind === kind)
      .map(({ from, to }) => `M${[from.x, from.y, to.x, to.y].map(round).join(" ")}`)
      .join("");
  return (
    <svg
      class="tree-edges"
      aria-hidden="true"
      viewBox={`0 0 ${round(size.width)} ${round(size.height)}`}
      preserveAspectRatio="none"
    >
      {([undefined, "active", "broken"] as const).map((kind) => (
        <path key={kind} data-kind={kind} d={path(kind)} />
      ))}
    </svg>
  );
}
