import type { Snapshot } from "../model/snapshot.ts";
import { growForest } from "./forest.ts";
import { mirroredForm } from "./form.ts";
import { coexist, groupOf, heightOf, widthOf, type Placement, type Structure } from "./groups.ts";
import { GAP, MARGIN, TOP, UNIT, largest, snap, type Point } from "./metrics.ts";
import { covers, analysis, type Extent, type StackSize } from "./analysis.ts";

/** A place for every object of a stretch of the run. Those that never meet may share one. */
export interface Arrangement {
  stack: StackSize;
  heapLeft: number;
  places: Map<number, Placement>;
  width: number;
  height: number;
}

/** Past this height, a further column is better than a longer one. */
const COMFORTABLE_HEIGHT = 416;
const STACK_GAP = GAP + 2 * UNIT;
/** Past this share of its width a picture is drawn smaller, which extra lanes are not worth. */
const UNSHRUNK = 0.88;

const moved = (group: Placement[], by: Point): Placement[] =>
  group.map((node) => ({ ...node, x: node.x + by.x, y: node.y + by.y }));

/** Between stack and heap: enough for the most arrows that leave the stack to keep a lane apart. */
function extraLanes(snapshots: Snapshot[]): number {
  const arrowsIn = ({ frames }: Snapshot): number =>
    frames.flatMap(({ cells }) => cells.filter(({ kind }) => kind === "pointer")).length;
  return Math.min(8, 2 * (largest(snapshots.map(arrowsIn)) - 2));
}

/** How far down `node` must move to clear the stack and the first box in its way. */
function overlap(
  node: Placement,
  others: Iterable<Placement>,
  stack: StackSize,
  gap: number,
): number {
  const { x, y, form } = node;
  const underStack = TOP + stack.height + GAP - UNIT;
  if (x < stack.width + GAP && y < underStack) return underStack - y;
  for (const other of others) {
    if (!coexist(node.extent, other.extent)) continue;
    if (x >= other.x + other.form.width + gap || other.x >= x + form.width + gap) continue;
    const bottom = other.y + other.form.height + gap;
    if (y < bottom && other.y < y + form.height + gap) return bottom - y;
  }
  return 0;
}

/**
 * Lays out all that the snapshots show, within `width` if it can. Objects that `outline` has placed
 * keep those places, as long as they still fit them.
 */
export function arrange(snapshots: Snapshot[], width: number, outline?: Arrangement): Arrangement {
  const { extents, stack } = analysis(snapshots);
  if (outline) {
    const values = Math.max(...[stack, outline.stack].map((size) => size.width - size.labelWidth));
    stack.labelWidth = Math.max(stack.labelWidth, outline.stack.labelWidth);
    stack.width = stack.labelWidth + values;
  }
  const structure: Structure = {
    forest: growForest(snapshots, extents),
    waiting: new Map(extents),
  };
  const { forest, waiting } = structure;
  const places = new Map<number, Placement>();
  const heapLeft = Math.max(stack.width + STACK_GAP, outline?.heapLeft ?? 0);
  const right = width - MARGIN;

  function lowered(group: Placement[], from: Point): Placement[] {
    const x = Math.max(MARGIN, Math.min(from.x, right - widthOf(group)));
    let nodes = moved(group, { x, y: from.y });
    for (;;) {
      const y = largest(nodes.map((node) => overlap(node, places.values(), stack, GAP)));
      if (y === 0) return nodes;
      nodes = moved(nodes, { x: 0, y });
    }
  }

  function keep(nodes: Placement[]): void {
    for (const node of nodes) {
      places.set(node.extent.id, node);
      waiting.delete(node.extent.id);
    }
  }

  /** Beside the stack if the figure can be made to fit there, and otherwise beneath it. */
  function fitted(extent: Extent, x: number, y: number): Placement[] {
    const [beside, beneath] = [x, MARGIN].map((left) => groupOf(extent, right - left, structure));
    // One array may wrap a little, but the rows of a table must not.
    const tolerance = beside.length > 1 ? 1 : 2.5;
    const isCramped = extent.kind === "list" && heightOf(beside) > tolerance * heightOf(beneath);
    const fits = x + widthOf(beside) <= right && !isCramped && beside.length >= beneath.length;
    const group = fits ? beside : beneath;
    // Move over for a shallow copy, if that lets it face this array.
    const isCopied = [...forest.originalOf.values()].includes(extent.id);
    const leftOfCopy = right - widthOf(group) - GAP - group[0].form.width;
    return lowered(group, { x: isCopied && leftOfCopy >= MARGIN ? Math.min(x, leftOfCopy) : x, y });
  }

  /** A shallow copy stands across the rows from its original, so that no two arrows need cross. */
  function facingOriginal(extent: Extent): Placement[] | undefined {
    const original = places.get(forest.originalOf.get(extent.id) ?? -1);
    const [cellRect] = original?.form.cellRects ?? [];
    if (!original || !cellRect?.exits.includes("right")) return undefined;
    const rows = forest
      .childrenOf(original.extent.id)
      .flatMap(({ child }) => places.get(child) ?? [])
      .filter(({ y }) => y < original.y + original.form.height);
    const form = mirroredForm(extent, cellRect.height);
    const x = widthOf(rows) + GAP;
    const node = { extent, form, x, y: original.y };
    const isFree = overlap(node, places.values(), stack, UNIT) === 0;
    return rows.length > 0 && x + form.width <= right && isFree ? [node] : undefined;
  }

  function lifespan(id: number): number {
    const extent = extents.get(id);
    return extent ? extent.to - extent.from : 0;
  }

  function placeChildren(parent: Placement): void {
    // Of the objects that one cell refers to in turn, the longest-lived gets the nearest place.
    const edges = forest
      .childrenOf(parent.extent.id)
      .sort((a, b) => a.position - b.position || lifespan(b.child) - lifespan(a.child));
    const lanes = Math.min(3, new Set(edges.map((edge) => edge.position)).size - 1);
    for (const { child, position } of edges) {
      const extent = waiting.get(child);
      if (!extent) continue;
      const cellRect = parent.form.cellRects[position];
      const x = parent.x + parent.form.width + GAP + lanes * UNIT;
      const group = groupOf(extent, right - x, structure);
      const unwrapped = heightOf(group) <= heightOf(groupOf(extent, right - parent.x, structure));
      const beside = cellRect?.exits.includes("right") && x + widthOf(group) <= right && unwrapped;
      const nodes =
        facingOriginal(extent) ??
        (beside
          ? lowered(group, { x, y: parent.y + Math.max(0, snap(cellRect.y) - 4 * UNIT) })
          : fitted(extent, parent.x, parent.y + parent.form.height + GAP));
      keep(nodes);
      nodes.forEach(placeChildren);
    }
  }

  function placeRoot(extent: Extent): void {
    let nodes = facingOriginal(extent) ?? fitted(extent, heapLeft, TOP);
    // Arrows leave to the right, so a box that has any needs the room there.
    if (!extent.columns.some((column) => column.pointer)) {
      const group = groupOf(extent, right - heapLeft, structure);
      for (let x = heapLeft; x + widthOf(group) <= right; x += 2 * UNIT) {
        if (heightOf(nodes) <= COMFORTABLE_HEIGHT) break;
        const further = lowered(group, { x, y: TOP });
        if (heightOf(further) < heightOf(nodes)) nodes = further;
      }
    }
    keep(nodes);
    nodes.forEach(placeChildren);
  }

  for (const extent of extents.values()) {
    const known = outline?.places.get(extent.id);
    if (!known || !covers(known.extent, extent)) continue;
    const node = { ...known, extent };
    if (overlap(node, places.values(), stack, UNIT) === 0) keep([node]);
  }
  [...places.values()].forEach(placeChildren);
  for (const extent of [...waiting.values()].sort((a, b) => a.from - b.from)) {
    let root = extent;
    for (let edge = forest.parentOf.get(root.id); edge; edge = forest.parentOf.get(root.id)) {
      root = extents.get(edge.parent) ?? root;
    }
    if (waiting.has(root.id)) placeRoot(root);
    if (waiting.has(extent.id)) placeRoot(extent);
  }

  const spare = Math.floor((width * UNSHRUNK - widthOf([...places.values()]) - MARGIN) / UNIT);
  const shift = outline ? 0 : Math.max(0, Math.min(spare, extraLanes(snapshots))) * UNIT;
  const all = moved([...places.values()], { x: shift, y: 0 });
  return {
    stack,
    heapLeft: heapLeft + shift,
    places: new Map(all.map((node) => [node.extent.id, node])),
    width: Math.max(outline?.width ?? 0, heapLeft + shift + 56, widthOf(all) + MARGIN),
    height: Math.max(outline?.height ?? 0, TOP + stack.height, heightOf(all) + GAP),
  };
}
