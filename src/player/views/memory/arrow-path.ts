import type { Point } from "./layout/metrics.ts";

const RADIUS = 7;
const HEAD = { length: 7, halfWidth: 3.5 };

const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const towards = (from: Point, to: Point, length: number): string =>
  `${from.x + Math.sign(to.x - from.x) * length} ${from.y + Math.sign(to.y - from.y) * length}`;

/** The shaft, with rounded corners. It stops inside the head, so that the tip stays sharp. */
export function shaftPath(points: Point[]): string {
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before) return `M${point.x} ${point.y}`;
      if (!after)
        return `L${towards(point, before, Math.min(HEAD.length - 1, distance(point, before) / 2))}`;
      const radius = Math.min(RADIUS, distance(point, before) / 2, distance(point, after) / 2);
      return `L${towards(point, before, radius)}Q${point.x} ${point.y} ${towards(point, after, radius)}`;
    })
    .join("");
}

export function headPath(points: Point[]): string {
  const [before, tip] = points.slice(-2);
  if (!tip) return "";
  const [dx, dy] = [Math.sign(tip.x - before.x), Math.sign(tip.y - before.y)];
  const corner = (side: number): string =>
    `${tip.x - dx * HEAD.length + dy * side} ${tip.y - dy * HEAD.length + dx * side}`;
  return `M${tip.x} ${tip.y}L${corner(HEAD.halfWidth)}L${corner(-HEAD.halfWidth)}Z`;
}
