import type { Box, Snapshot } from "../model/snapshot.ts";
import { valueWidth, type Laid } from "./cell-layout.ts";
import { largest, textWidth } from "./metrics.ts";

/** The most that one position in a box ever needs. */
export interface Column {
  label: string;
  width: number;
  pointer: boolean;
  /** It is the place after the last item, and lies outside the box. */
  isEnd?: boolean;
  /** Has held nothing but references, `null` and `undefined`. */
  linkLike: boolean;
}

/** All that one object is over a stretch of the run. */
export interface Extent {
  id: number;
  kind: Box["kind"];
  title: string;
  titleWidth: number;
  columns: Column[];
  /** The room that its cells need, if it ever has an array or struct nested in one. */
  nested?: { width: number; height: number };
  /** The first and last step at which it is drawn. */
  from: number;
  to: number;
}

/** "garbage" is the longest status, and any title must be able to give way to it. */
const STATUS_WIDTH = textWidth("garbage", "label");

export const SHORT_UNDEFINED = "undef";

export function titleWidth(box: Box): number {
  const address = box.address ? textWidth(` ${box.address}`, "label") : 0;
  return Math.max(STATUS_WIDTH, textWidth(box.title, "label")) + address + 9;
}

/** A field is `undefined` for a moment in every constructor, which must not widen it for life. */
function widen(extent: Extent, box: Box, isLastSight: boolean): void {
  extent.titleWidth = Math.max(extent.titleWidth, titleWidth(box));
  box.cells.forEach((cell, index) => {
    const column = (extent.columns[index] ??= {
      label: "",
      width: 0,
      pointer: false,
      linkLike: true,
    });
    if (textWidth(cell.label, "name") > textWidth(column.label, "name")) column.label = cell.label;
    const isPassing = cell.text === "undefined" && !isLastSight;
    column.width = Math.max(
      column.width,
      valueWidth(isPassing ? { ...cell, text: SHORT_UNDEFINED } : cell),
    );
    column.isEnd = cell.kind === "end";
    column.pointer ||= cell.kind === "pointer";
    column.linkLike &&= cell.kind !== "value" && !cell.inner;
  });
}

/** Measures every object at its largest, so that its place need never change. */
export function analysis(
  snapshots: Snapshot[],
  layNested: (box: Box) => Laid,
): Map<number, Extent> {
  const extents = new Map<number, Extent>();
  const lastSights = new Map(
    snapshots.flatMap(({ objects }) => objects.map((box) => [box.id, box])),
  );
  for (const { step, objects } of snapshots) {
    for (const box of objects) {
      const { id, kind, title } = box;
      const extent = extents.get(id) ?? {
        id,
        kind,
        title,
        titleWidth: 0,
        columns: [],
        from: step,
        to: step,
      };
      extents.set(id, extent);
      extent.to = step;
      widen(extent, box, lastSights.get(id) === box);
      if (!box.cells.some(({ inner }) => inner)) continue;
      const [now, most = now] = [layNested(box), extent.nested];
      extent.nested = {
        width: Math.max(now.width, most.width),
        height: Math.max(now.height, most.height),
      };
    }
  }
  return extents;
}

/** Whether a place made for `outer` has room for `inner`. */
export function covers(outer: Extent, inner: Extent): boolean {
  if (inner.nested || outer.nested) {
    const [room, needed] = [outer.nested, inner.nested];
    if (!room || !needed || room.width < needed.width || room.height < needed.height) return false;
  }
  const widest = largest(outer.columns.map((column) => column.width));
  const longest = largest(outer.columns.map((column) => column.label.length));
  return (
    outer.titleWidth >= inner.titleWidth &&
    inner.columns.every(({ width, label, pointer }, index) => {
      const column = outer.columns[index];
      if (!column || (pointer && !outer.columns.some((each) => each.pointer))) return false;
      if (outer.kind === "list") return width <= widest && label.length <= longest;
      return width <= column.width && label.length <= column.label.length;
    })
  );
}
