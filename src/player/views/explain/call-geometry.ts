/** Where the calls of a recursion tree lie, in rem. None of it changes from step to step. */
import type { CallNode } from "../../../trace/insight/call-tree.ts";
import { units } from "../arrays/measures.ts";
import { edgePath } from "./Edges.tsx";

export const TOP = 2;
export const LEVEL = 2.125;
/** The browser reads a path anew whenever it changes, so a large tree is drawn in fixed parts. */
export const CALLS_IN_PART = 50;

export const levelsOf = (calls: CallNode[]): number =>
  1 + Math.max(0, ...calls.map(({ depth }) => depth));

export interface Ground {
  /** Of the array's first column, and of each. */
  left: number;
  pitch: number;
  columns: number;
  height: number;
}

export function callGeometry(calls: CallNode[], { left, pitch, columns, ...ground }: Ground) {
  const level = Math.min(LEVEL + 0.5, (ground.height - TOP) / levelsOf(calls));
  const height = Math.min(1.5, level * (level < 1.5 ? 0.85 : 0.68));
  const top = ({ depth }: CallNode): number => TOP + depth * level;
  const middle = ({ from, to }: CallNode): number =>
    left + pitch * (to < from ? Math.min(from, columns) : (from + to + 1) / 2);
  const widthOf = ({ from, to }: CallNode): number => Math.max(0, to - from + 1) * pitch;

  const outline = (call: CallNode): string => {
    const width = widthOf(call) - Math.min(0.45, widthOf(call) * 0.2);
    const start = units(middle(call) - width / 2);
    return `M${start} ${units(top(call))}h${units(width)}v${units(height)}H${start}z`;
  };
  const edge = (call: CallNode): string => {
    const { parent } = call;
    const to = { x: middle(call), y: top(call) };
    return parent ? edgePath({ x: middle(parent), y: top(parent) + height }, to) : "";
  };
  const pathsOf = (some: CallNode[]): { edges: string; outlines: string } => ({
    edges: some.map(edge).join(""),
    outlines: some.map(outline).join(""),
  });
  const parts = Array.from({ length: Math.floor(calls.length / CALLS_IN_PART) }, (_, part) =>
    pathsOf(calls.slice(part * CALLS_IN_PART, (part + 1) * CALLS_IN_PART)),
  );
  return { height, top, middle, widthOf, pathsOf, parts };
}
