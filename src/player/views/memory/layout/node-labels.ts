/** A variable that moves along a list is drawn as a label on its node: its arrow would cross others. */
import type { Box, Cell, Snapshot } from "../model/snapshot.ts";
import type { Forest } from "./forest.ts";
import { LABEL_HEIGHT, UNIT, largest, snap, sum, textWidth, type Rect } from "./metrics.ts";

export interface NodeLabels {
  /** The keys of the variables. */
  keys: Set<string>;
  /** The most room that the labels of one node take, side by side and one above another. */
  inLine: number;
  widest: number;
  most: number;
}

export interface NodeLabel extends Rect {
  cell: Cell;
  frame: Box;
  /** The way in which it points at its node. */
  points: "down" | "right";
}

/** More than these are left out, outermost calls first. */
const MOST_ON_NODE = 3;
const POINT = 6;

const widthOf = ({ label }: Cell): number => Math.ceil(textWidth(label, "name")) + 10;

/** The labelled variables of one step, by the id of their node. */
export function labelsByNode(
  { frames, objects }: Snapshot,
  keys: Set<string>,
): Map<number, { cell: Cell; frame: Box }[]> {
  const byNode = new Map<number, { cell: Cell; frame: Box }[]>();
  for (const frame of keys.size > 0 ? frames : []) {
    for (const cell of frame.cells) {
      const { key, kind, target, at } = cell;
      if (!keys.has(key) || kind !== "pointer" || at || !objects.some(({ id }) => id === target))
        continue;
      const others = (byNode.get(target ?? 0) ?? []).filter(
        (other) => other.cell.label !== cell.label,
      );
      byNode.set(target ?? 0, [...others, { cell, frame }].slice(-MOST_ON_NODE));
    }
  }
  return byNode;
}

/** A variable keeps its arrow if it only ever leads to the front of a list, or ever leads elsewhere. */
export function findLabels(snapshots: Snapshot[], forest: Forest): NodeLabels {
  const isNode = (id: number): boolean => forest.linksOf(id).length === 1;
  const targets = new Map<string, Set<number>>();
  for (const { cells } of snapshots.flatMap(({ frames }) => frames)) {
    for (const { key, kind, target, at } of cells) {
      if (kind === "pointer")
        targets.set(key, (targets.get(key) ?? new Set<number>()).add((!at && target) || 0));
    }
  }
  const follows = (id: number): boolean => isNode(forest.parentOf.get(id)?.parent ?? 0);
  const keys = new Set(
    [...targets].flatMap(([key, ids]) =>
      [...ids].every(isNode) && [...ids].some(follows) ? key : [],
    ),
  );
  const widths = snapshots.flatMap((snapshot) =>
    [...labelsByNode(snapshot, keys).values()].map((labels) =>
      labels.map(({ cell }) => widthOf(cell)),
    ),
  );
  return {
    keys,
    inLine: largest(widths.map(sum)),
    widest: largest(widths.flat()),
    most: largest(widths.map(({ length }) => length)),
  };
}

/** The room to keep above a node of this width, or to its left if its list runs downwards. */
export function roomFor(
  { inLine, widest, most }: NodeLabels,
  width: number,
  runsDown: boolean,
): number {
  if (most === 0) return 0;
  if (runsDown) return snap(widest + POINT);
  return UNIT + LABEL_HEIGHT * (inLine <= width + UNIT ? 1 : most);
}

export function placeLabels(
  labels: { cell: Cell; frame: Box }[],
  node: Rect,
  runsDown: boolean,
): NodeLabel[] {
  const widths = labels.map(({ cell }) => widthOf(cell));
  const isInLine = sum(widths) <= node.width + UNIT;
  return labels.map((label, index) => {
    const [width, height] = [widths[index], LABEL_HEIGHT];
    if (runsDown)
      return {
        ...label,
        width,
        height,
        points: "right",
        x: node.x - POINT - width,
        y: node.y + UNIT + index * height,
      };
    const x =
      node.x +
      (isInLine
        ? (node.width - sum(widths)) / 2 + sum(widths.slice(0, index))
        : (node.width - width) / 2);
    return {
      ...label,
      width,
      height,
      points: "down",
      x,
      y: node.y - POINT - height * (isInLine ? 1 : index + 1),
    };
  });
}

/** A labelled variable in its frame: it has no arrow, so it says what its node holds. */
export function withoutArrow(cell: Cell, { objects }: Snapshot, keys: Set<string>): Cell {
  const node =
    keys.has(cell.key) && cell.kind === "pointer" && objects.find(({ id }) => id === cell.target);
  if (!node) return cell;
  if (node.status === "freed") return { ...cell, kind: "dangling", text: cell.text || "dangling" };
  const held = node.cells.find(({ kind }) => kind === "value" || kind === "unset")?.text ?? "node";
  return { ...cell, kind: "cut", text: cell.text || `→ ${held}` };
}
