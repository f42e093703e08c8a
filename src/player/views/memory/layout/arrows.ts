/** Which arrows a step has, and what they must find their way round. */
import type { Box } from "../model/snapshot.ts";
import { goalOf, type SceneCell } from "./cell-layout.ts";
import type { Wanted } from "./grid.ts";
import { recallRoute } from "./known-routes.ts";
import {
  LABEL_HEIGHT,
  ROW_HEIGHT,
  TITLE_HEIGHT,
  UNIT,
  snap,
  type Point,
  type Rect,
} from "./metrics.ts";

export interface SceneBox extends Rect {
  box: Box;
  cells: SceneCell[];
  /** How far a node that is not linked in stands from its place in the list. */
  offset?: Point;
}

export interface Arrow {
  /** The key of the cell that it starts from. */
  key: string;
  source: Box;
  target: Box;
  /** The key of the cell that it ends at, unless it leads to all of `target`. */
  at?: string;
  isNew: boolean;
  points: Point[];
}

const within = (box: Point, { x, y, width, height }: Rect): Rect => ({
  x: box.x + x,
  y: box.y + y,
  width,
  height,
});

function onGrid({ x, y, width, height }: Rect): Rect {
  const [left, top] = [x, y].map((length) => Math.floor(length / UNIT) * UNIT);
  return { x: left, y: top, width: snap(x + width) - left, height: snap(y + height) - top };
}

/** A frame with arrays or structs in it has open ground, by which arrows reach their cells. */
function partsOf(frame: SceneBox): Rect[] {
  const title = { x: 0, y: -UNIT, width: frame.width, height: UNIT + TITLE_HEIGHT };
  const parts = frame.cells.flatMap((at) => {
    if (!at.cell.inner) return [at];
    if (!at.header) return [{ ...at, width: at.labelWidth, height: ROW_HEIGHT }];
    return [
      goalOf(at),
      { ...at, y: at.y + ROW_HEIGHT, width: at.header.note, height: LABEL_HEIGHT },
    ];
  });
  return [title, ...parts].map((part) => within(frame, part));
}

export function findArrows(
  frames: SceneBox[],
  objects: SceneBox[],
  words: Rect[],
  { width, height }: { width: number; height: number },
): Arrow[] {
  const boxes = [...frames, ...objects];
  const byId = new Map(objects.map((object) => [object.box.id, object]));
  const isOpen = frames.some(({ cells }) => cells.some(({ cell }) => cell.inner));
  const aimedAt = new Map<string, { home: SceneBox; rect: Rect }>();

  function cellAt(key: string): { home: SceneBox; rect: Rect } | undefined {
    for (const home of aimedAt.has(key) ? [] : boxes) {
      const found = home.cells.find(({ cell }) => cell.key === key);
      if (found) aimedAt.set(key, { home, rect: within(home, goalOf(found)) });
    }
    return aimedAt.get(key);
  }

  const wanted = boxes.flatMap((box) =>
    box.cells.flatMap(({ cell, dot, exits, well }) => {
      if (cell.kind !== "pointer") return [];
      const inner = cell.at ? cellAt(cell.at) : undefined;
      const home = inner?.home ?? byId.get(cell.target ?? 0);
      if (!home) return [];
      const isInOpen = isOpen && box.box.kind === "frame";
      // A link that has been turned round goes back underneath, and in at its neighbour's side.
      const isTurned = !inner && exits.includes("down") && home.y === box.y && home.x < box.x;
      const request: Wanted = {
        from: { x: box.x + dot.x, y: box.y + dot.y },
        source: isInOpen ? within(box, well) : box,
        exits: isTurned ? ["down"] : exits,
        target: inner?.rect ?? home,
        toList: !inner && home.box.kind === "list",
        pointsBack: isTurned || home.box.kind === "frame" || exits.every((exit) => exit === "left"),
        isDeep: isInOpen || inner !== undefined,
      };
      return [{ request, cell, source: box.box, target: home.box }];
    }),
  );
  // Arrows keep off the headings, and out of the gaps between frames.
  const bottom = frames.at(-1);
  const column = {
    x: 0,
    y: 0,
    width: bottom?.width ?? 0,
    height: isOpen || !bottom ? 2 * UNIT : bottom.y + bottom.height,
  };
  // A cell is laid over its box, and a field over its struct.
  const cells = [...aimedAt.values()]
    .map(({ rect }) => rect)
    .sort((a, b) => b.width * b.height - a.width * a.height);
  const obstacles = [
    column,
    ...words.map(onGrid),
    ...(isOpen ? frames.flatMap(partsOf) : frames),
    ...objects,
    ...cells,
  ];
  const paths = recallRoute(
    wanted.map(({ request }) => request),
    obstacles,
    width,
    height,
  );
  return wanted.map(({ cell, source, target }, index) => ({
    key: cell.key,
    source,
    target,
    at: cell.at,
    isNew: cell.mark === "written",
    points: paths[index],
  }));
}
