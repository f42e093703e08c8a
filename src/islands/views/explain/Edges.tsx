import type { ComponentChildren, JSX } from "preact";
import { units } from "../arrays/measures.ts";
import type { Size } from "../view.ts";

export interface Edge {
  from: { x: number; y: number };
  to: { x: number; y: number };
  kind?: "active" | "broken";
}

interface Props {
  edges: Edge[];
  size: Size;
  /** More shapes, measured by `units`. */
  children?: ComponentChildren;
}

/** The lines of a tree, stretched over its parent. */
export function Edges({ edges, size, children }: Props): JSX.Element {
  const path = (kind: Edge["kind"]): string =>
    edges
      .filter((edge) => edge.kind === kind)
      .map(({ from, to }) => `M${units(from.x)} ${units(from.y)} ${units(to.x)} ${units(to.y)}`)
      .join("");
  return (
    <svg
      class="tree-edges"
      aria-hidden="true"
      viewBox={`0 0 ${units(size.width)} ${units(size.height)}`}
      preserveAspectRatio="none"
    >
      {([undefined, "active", "broken"] as const).map((kind) => (
        <path key={kind} data-kind={kind} d={path(kind)} />
      ))}
      {children}
    </svg>
  );
}
