import type { Box, Snapshot } from "../model/snapshot.ts";
import type { Arrangement } from "./arrange.ts";
import { findArrows, type Arrow, type SceneBox } from "./arrows.ts";
import { placed, shifted } from "./cell-layout.ts";
import { largest, ROW_HEIGHT, TITLE_HEIGHT, TOP, UNIT, type Point } from "./metrics.ts";
import { labelsByNode, placeLabels, withoutArrow, type NodeLabel } from "./node-labels.ts";
import type { Placement } from "./placement.ts";
import { layFrame } from "./stack.ts";

/** Everything that is drawn at one step, and where. */
export interface Scene {
  snapshot: Snapshot;
  width: number;
  height: number;
  /** Of the heap. */
  heading?: Point;
  boxes: SceneBox[];
  labels: NodeLabel[];
  arrows: Arrow[];
}

function objectAt(box: Box, place: Placement, step: number, { layNested }: Arrangement): SceneBox {
  const { form, aside, extent } = place;
  const body = form.body ?? { ...form, x: 0, y: 0 };
  const offset = aside?.steps.has(step) ? { x: aside.x, y: aside.y } : undefined;
  const at = {
    box,
    offset,
    x: place.x + body.x + (offset?.x ?? 0),
    y: place.y + body.y + (offset?.y ?? 0),
  };
  const whole = { width: body.width, height: body.height };
  if (extent.nested) {
    return {
      ...at,
      ...whole,
      cells: box.status === "freed" ? [] : shifted(layNested(box).cells, 0, TITLE_HEIGHT),
    };
  }
  const cells = box.cells.map((cell, index) => placed(cell, form.cellRects[index]));
  // An array is only as long as its contents; other boxes have their full size from the start.
  if (box.kind === "record") return { ...at, ...whole, cells };
  const items = cells.filter(({ cell }) => cell.kind !== "end");
  const width = Math.max(form.titleWidth, largest(items.map((cell) => cell.x + cell.width)));
  const height = Math.max(TITLE_HEIGHT + ROW_HEIGHT, largest(items.map((c) => c.y + c.height)));
  return { ...at, cells, width, height };
}

export function buildScene(snapshot: Snapshot, arrangement: Arrangement): Scene {
  const { stack, places, width, height, heading, layout, labelled } = arrangement;
  let y = TOP;
  const frames = snapshot.frames.map((box): SceneBox => {
    const shown = box.cells.map((cell) => withoutArrow(cell, snapshot, labelled));
    const { cells, height } = layFrame({ ...box, cells: shown }, stack, layout);
    const frame = { box, cells, x: 0, y, width: stack.width, height };
    y += height + UNIT;
    return frame;
  });
  const objects: SceneBox[] = [];
  const labels: NodeLabel[] = [];
  const byNode = labelsByNode(snapshot, labelled);
  for (const box of snapshot.objects.toSorted((a, b) => a.id - b.id)) {
    const place = places.get(box.id);
    if (!place) continue;
    const object = objectAt(box, place, snapshot.step, arrangement);
    objects.push(object);
    labels.push(...placeLabels(byNode.get(box.id) ?? [], object, place.runsDown === true));
  }
  const words = [
    ...labels,
    ...(heading ? [{ ...heading, width: 5 * UNIT, height: 2 * UNIT }] : []),
  ];
  const arrows = findArrows(frames, objects, words, arrangement);
  return { snapshot, width, height, heading, boxes: [...frames, ...objects], labels, arrows };
}
