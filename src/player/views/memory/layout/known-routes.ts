import type { Point } from "./metrics.ts";
import { route } from "./route.ts";

const MOST_KEPT = 64;
const known = new Map<string, Point[][]>();

/** Most steps change only values, and a loop comes back to the same few shapes again and again. */
export const recallRoute: typeof route = (arrows, boxes, width, height) => {
  const key = [
    width,
    height,
    ...boxes.map((box) => `${box.x} ${box.y} ${box.width} ${box.height}`),
    ...arrows.map(
      ({ from, source, exits, target, toList, pointsBack, isDeep }) =>
        `${from.x} ${from.y} ${source.x + source.width} ${source.y + source.height} ${exits} ${boxes.indexOf(target)} ${toList} ${pointsBack} ${isDeep}`,
    ),
  ].join(";");
  const paths = known.get(key) ?? route(arrows, boxes, width, height);
  if (known.size >= MOST_KEPT) known.clear();
  known.set(key, paths);
  return paths;
};
