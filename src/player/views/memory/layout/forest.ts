import { allCells, type Snapshot } from "../model/snapshot.ts";
import type { Extent } from "./analysis.ts";

/** The reference that decides where an object is drawn: from cell `position` of `parent`. */
export interface Edge {
  parent: number;
  position: number;
  child: number;
}

export interface Forest {
  parentOf: Map<number, Edge>;
  childrenOf(id: number): Edge[];
  /** Objects that something other than their parent refers to as well. */
  shared: Set<number>;
  /** For an array that shares several objects with an earlier one, as a shallow copy does: that one. */
  originalOf: Map<number, number>;
  /** The positions of the fields by which this object leads on to others of its own sort. */
  linksOf(id: number): number[];
}

const BACKWARDS = /^[_#]?(prev|previous|back|parent|up)$/i;

/** References between live objects, those nearest the outermost frame first. */
function edgesOf({ frames, objects }: Snapshot): Edge[] {
  const boxes = new Map(objects.map((box) => [box.id, box]));
  const reached = new Set<number>();
  const edges: Edge[] = [];
  for (const root of frames.flatMap((frame) =>
    allCells(frame.cells).flatMap((cell) => cell.target ?? []),
  )) {
    const queue = [root];
    for (const parent of queue) {
      if (reached.has(parent)) continue;
      reached.add(parent);
      boxes.get(parent)?.cells.forEach((cell, position) => {
        for (const { target, label } of cell.inner ? allCells([cell]) : [cell]) {
          if (target === undefined || BACKWARDS.test(label)) continue;
          edges.push({ parent, position, child: target });
          queue.push(target);
        }
      });
    }
  }
  return edges;
}

function sortOf({ kind, title, columns }: Extent): string | undefined {
  if (kind !== "record" || title === "Map") return undefined;
  return title === "object"
    ? columns
        .map((column) => column.label)
        .sort()
        .join()
    : title;
}

/** Which array held each object first, and which arrays then came to share an array's objects. */
function sharingAmongArrays(moments: Edge[][], extents: Map<number, Extent>) {
  const firstHolder = new Map<number, Edge>();
  const borrowed = new Map<string, Set<number>>();
  const originalOf = new Map<number, number>();
  for (const edge of moments.flat()) {
    if (extents.get(edge.parent)?.kind !== "list") continue;
    const first = firstHolder.get(edge.child) ?? edge;
    firstHolder.set(edge.child, first);
    if (first.parent === edge.parent || originalOf.has(edge.parent)) continue;
    const pair = `${edge.parent} ${first.parent}`;
    const objects = (borrowed.get(pair) ?? new Set<number>()).add(edge.child);
    borrowed.set(pair, objects);
    if (objects.size > 1) originalOf.set(edge.parent, first.parent);
  }
  return { firstHolder, originalOf };
}

/**
 * Gives each object one parent for the whole run. The moment at which most is linked up has the
 * first say: a node that is inserted later finds a gap left for it, and a list that is reversed
 * keeps its order while its arrows turn round.
 */
export function growForest(snapshots: Snapshot[], extents: Map<number, Extent>): Forest {
  const sorts = new Map([...extents].map(([id, extent]) => [id, sortOf(extent)]));
  const parentOf = new Map<number, Edge>();
  const shared = new Set<number>();
  const children = new Map<number, Edge[]>();
  const linkNames = new Map<string | undefined, Set<string | undefined>>();

  function descendsFrom(id: number | undefined, ancestor: number): boolean {
    while (id !== undefined && id !== ancestor) id = parentOf.get(id)?.parent;
    return id === ancestor;
  }

  function joinsAlike({ parent, child }: Edge): boolean {
    return sorts.get(parent) !== undefined && sorts.get(parent) === sorts.get(child);
  }

  // A node belongs with its neighbour, even if a `tail` field is a shorter way to it.
  const history = snapshots.map((snapshot) =>
    edgesOf(snapshot).sort((a, b) => Number(joinsAlike(b)) - Number(joinsAlike(a))),
  );
  const { firstHolder, originalOf } = sharingAmongArrays(history, extents);
  const moments = history
    .map((edges) => ({ edges, linked: new Set(edges.map((edge) => edge.child)).size }))
    .sort((a, b) => b.linked - a.linked);
  for (const found of moments.flatMap((moment) => moment.edges)) {
    // A row stays with the original, even if at some point only the copy holds it.
    const first = firstHolder.get(found.child);
    const edge = first && first.parent === originalOf.get(found.parent) ? first : found;
    const { parent, position, child } = edge;
    if (!extents.has(parent) || !extents.has(child)) continue;
    const sort = sorts.get(parent);
    if (joinsAlike(edge)) {
      const name = extents.get(parent)?.columns[position]?.label;
      linkNames.set(sort, (linkNames.get(sort) ?? new Set<string | undefined>()).add(name));
    }
    if ((parentOf.get(child)?.parent ?? parent) !== found.parent) shared.add(child);
    if (parentOf.has(child) || descendsFrom(parent, child)) continue;
    parentOf.set(child, edge);
    children.set(parent, [...(children.get(parent) ?? []), edge]);
  }

  return {
    parentOf,
    shared,
    originalOf,
    childrenOf: (id) =>
      (children.get(id) ?? []).toSorted((a, b) => a.position - b.position || a.child - b.child),
    linksOf(id) {
      const names = linkNames.get(sorts.get(id));
      // A tree that only ever grows one way is still a tree.
      const isTree = names?.has("left") || names?.has("right");
      return (extents.get(id)?.columns ?? []).flatMap(({ label, linkLike }, position) => {
        const isLink = names?.has(label) || (isTree && (label === "left" || label === "right"));
        return isLink && linkLike ? [position] : [];
      });
    },
  };
}
