import { allCells, type Box, type Snapshot } from "../model/snapshot.ts";
import { growForest } from "./forest.ts";
import { mirroredForm } from "./form.ts";
import { groupOf } from "./groups.ts";
import { GAP, MARGIN, TOP, UNIT, largest, snap, type Point } from "./metrics.ts";
import { covers, analysis, type Extent } from "./analysis.ts";
import { CellLayout, measureCells, type Laid } from "./cell-layout.ts";
import { findLabels, withoutArrow } from "./node-labels.ts";
import { coexist, heightOf, widthOf, type Placement, type Structure } from "./placement.ts";
import { measureStack, type StackSize } from "./stack.ts";

/** A place for every object of a stretch of the run. Those that never meet may share one. */
export interface Arrangement {
  stack: StackSize;
  heapLeft: number;
  /** Where its heading stands, if the heap is ever used. */
  heading?: Point;
  layout: CellLayout;
  /** The cells of an object that has others nested in it. */
  layNested(box: Box): Laid;
  /** The keys of the variables that are drawn as labels on the nodes of a list. */
  labelled: Set<string>;
  places: Map<number, Placement>;
  width: number;
  height: number;
}

/** Past this height, a further column is better than a longer one. */
const COMFORTABLE_HEIGHT = 416;
const NESTED_ROOM = 320;
/** On a phone a list runs down beside the stack, which keeps the picture short. */
const PHONE = 400;
/** For that, the picture may be this much wider, and be drawn a little smaller. */
const OVERHANG = 56;
const STACK_GAP = GAP + 2 * UNIT;
/** Past this share of its width a picture is drawn smaller, which extra lanes are not worth. */
const UNSHRUNK = 0.88;

const moved = (group: Placement[], by: Point): Placement[] =>
  group.map((node) => ({ ...node, x: node.x + by.x, y: node.y + by.y }));

const inLine = (group: Placement[]): boolean =>
  group.every(({ y, runsDown }) => y === 0 && runsDown === false);

/** Between stack and heap: enough for the most arrows that leave the stack to keep a lane apart. */
function extraLanes(snapshots: Snapshot[], labelled: Set<string>): number {
  const arrowsIn = ({ frames }: Snapshot): number =>
    frames.flatMap(({ cells }) =>
      allCells(cells).filter(({ key, kind }) => kind === "pointer" && !labelled.has(key)),
    ).length;
  return Math.min(8, 2 * (largest(snapshots.map(arrowsIn)) - 2));
}

/** Beside the stack's heading, unless all of the heap lies beneath the stack. */
function headingOf(nodes: Placement[], heapLeft: number): Point {
  const top = Math.min(...nodes.map(({ y }) => y));
  return top > TOP && nodes.some(({ x }) => x < heapLeft)
    ? { x: 0, y: top - 2 * UNIT }
    : { x: heapLeft, y: 0 };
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
 * keep those places, as long as they still fit them. `isWhole` if the snapshots are the whole run.
 */
export function arrange(
  snapshots: Snapshot[],
  width: number,
  { outline, isWhole }: { outline?: Arrangement; isWhole?: boolean } = {},
): Arrangement {
  const layout = new CellLayout(measureCells(snapshots));
  const layNested = (box: Box): Laid =>
    layout.contents(box, Math.min(width - 2 * GAP, NESTED_ROOM));
  const extents = analysis(snapshots, layNested);
  const forest = growForest(snapshots, extents);
  const labels = findLabels(snapshots, forest);
  // The places of an outline have kept no room for labels that only this stretch would have.
  if (outline && outline.labelled.size === 0) labels.keys.clear();
  const stack = measureStack(snapshots, {
    room: outline?.stack.room ?? (extents.size > 0 ? snap(width / 2) : width - STACK_GAP),
    layout,
    shown: (cell, snapshot) => withoutArrow(cell, snapshot, labels.keys),
    least: outline?.stack,
  });
  const waiting = new Map(extents);
  const structure: Structure = { forest, waiting, labels, history: isWhole ? snapshots : [] };
  const places = new Map<number, Placement>();
  const heapLeft = Math.max(stack.width + STACK_GAP, outline?.heapLeft ?? 0);
  const right = width - MARGIN;

  const limitFor = (group: Placement[]): number => right + (group[0].runsDown ? OVERHANG : 0);

  function lowered(group: Placement[], from: Point): Placement[] {
    const x = Math.max(MARGIN, Math.min(from.x, limitFor(group) - widthOf(group)));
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
    // A list reads best in one line.
    const isUnwrapped = beneath.length > 2 && inLine(beneath) && !inLine(beside) && width > PHONE;
    const fits =
      x + widthOf(beside) <= limitFor(beside) &&
      !isCramped &&
      !isUnwrapped &&
      beside.length >= beneath.length;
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
    if (!original || extent.nested || !cellRect?.exits.includes("right")) return undefined;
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
  const shift = outline
    ? 0
    : Math.max(0, Math.min(spare, extraLanes(snapshots, labels.keys))) * UNIT;
  const all = moved([...places.values()], { x: shift, y: 0 });
  const hasHeap = all.length > 0 || outline?.heading !== undefined;
  return {
    stack,
    heading: outline?.heading ?? (hasHeap ? headingOf(all, heapLeft + shift) : undefined),
    layout,
    layNested,
    labelled: labels.keys,
    heapLeft: heapLeft + shift,
    places: new Map(all.map((node) => [node.extent.id, node])),
    width: Math.max(
      outline?.width ?? 0,
      heapLeft + shift + (hasHeap ? 56 : 0),
      widthOf(all) + MARGIN,
    ),
    height: Math.max(outline?.height ?? 0, TOP + stack.height, heightOf(all) + GAP),
  };
}
