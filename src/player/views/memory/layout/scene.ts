import type { Box, Cell, Snapshot } from "../model/snapshot.ts";
import type { Arrangement } from "./arrange.ts";
import { tableCellRects, type CellRect, type Form } from "./form.ts";
import { recallRoute } from "./known-routes.ts";
import { largest, ROW_HEIGHT, TITLE_HEIGHT, TOP, UNIT, type Point, type Rect } from "./metrics.ts";
import { frameHeight } from "./analysis.ts";

/** All measured from the corner of the cell's box. */
export interface SceneCell extends CellRect {
  cell: Cell;
  /** The part that holds the value. */
  well: Rect;
  dot: Point;
}

export interface SceneBox extends Rect {
  box: Box;
  cells: SceneCell[];
}

export interface Arrow {
  /** The key of the cell that it starts from. */
  key: string;
  source: Box;
  target: Box;
  isNew: boolean;
  points: Point[];
}

/** Everything that is drawn at one step, and where. */
export interface Scene {
  snapshot: Snapshot;
  width: number;
  height: number;
  heapLeft: number;
  boxes: SceneBox[];
  arrows: Arrow[];
}

const onLane = (length: number): number => Math.floor(length / UNIT) * UNIT + UNIT / 2;

function placed(cell: Cell, cellRect: CellRect): SceneCell {
  const { x, y, width, height, labelWidth } = cellRect;
  const well = labelWidth
    ? { x: cellRect.isMirrored ? x : x + labelWidth, y, width: width - labelWidth, height }
    : { x, y: y + height - ROW_HEIGHT, width, height: ROW_HEIGHT };
  // An address takes the middle, and pushes the dot aside.
  const across = cell.text ? well.width - 12 : well.width / 2;
  const dot = { x: onLane(well.x + across), y: onLane(well.y + well.height / 2) };
  return { ...cellRect, cell, well, dot };
}

function objectAt(box: Box, { x, y }: Point, form: Form): SceneBox {
  const cells = box.cells.map((cell, index) => placed(cell, form.cellRects[index]));
  // An array is only as long as its contents; other boxes have their full size from the start.
  if (box.kind === "record") return { box, cells, x, y, width: form.width, height: form.height };
  const width = Math.max(form.titleWidth, largest(cells.map((cell) => cell.x + cell.width)));
  const height = Math.max(TITLE_HEIGHT + ROW_HEIGHT, largest(cells.map((c) => c.y + c.height)));
  return { box, cells, x, y, width, height };
}

export function buildScene(snapshot: Snapshot, arrangement: Arrangement): Scene {
  const { stack, places, width, height, heapLeft } = arrangement;
  let y = TOP;
  const frames = snapshot.frames.map((box): SceneBox => {
    const cellRects = tableCellRects(box.cells.length, stack.width, stack.labelWidth);
    const cells = box.cells.map((cell, index) => placed(cell, cellRects[index]));
    const frame = { box, cells, x: 0, y, width: stack.width, height: frameHeight(box) };
    y += frame.height + UNIT;
    return frame;
  });
  const objects = new Map<number | undefined, SceneBox>();
  for (const box of snapshot.objects.toSorted((a, b) => a.id - b.id)) {
    const place = places.get(box.id);
    if (place) objects.set(box.id, objectAt(box, place, place.form));
  }

  const boxes = [...frames, ...objects.values()];
  const wanted = boxes.flatMap((source) =>
    source.cells.flatMap(({ cell, dot, exits }) => {
      const target = objects.get(cell.target);
      const from = { x: source.x + dot.x, y: source.y + dot.y };
      return target
        ? [{ cell, from, source, exits, target, toList: target.box.kind === "list" }]
        : [];
    }),
  );
  // Arrows keep off the headings, and out of the gaps between frames.
  const stackColumn = { x: 0, y: 0, width: stack.width, height: y - UNIT };
  const heading = { x: heapLeft, y: 0, width: 5 * UNIT, height: 2 * UNIT };
  const paths = recallRoute(wanted, [stackColumn, heading, ...boxes], width, height);
  const arrows = wanted.map(({ cell, source, target }, index) => ({
    key: cell.key,
    source: source.box,
    target: target.box,
    isNew: cell.mark === "written",
    points: paths[index],
  }));
  return { snapshot, width, height, heapLeft, boxes, arrows };
}
