import type { ComponentChildren, JSX } from "preact";
import { units } from "../arrays/measures.ts";
import type { Size } from "../view.ts";

type Point = { x: number; y: number };

export const edgePath = (from: Point, to: Point): string =>
  `M${units(from.x)} ${units(from.y)} ${units(to.x)} ${units(to.y)}`;

/** Holds the lines of a tree, as paths measured by `units`, stretched over its parent. */
export function Edges({
  size,
  children,
}: {
  size: Size;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <svg
      class="tree-edges"
      aria-hidden="true"
      viewBox={`0 0 ${units(size.width)} ${units(size.height)}`}
      preserveAspectRatio="none"
    >
      {children}
    </svg>
  );
}
