import type { Point } from "./layout/metrics.ts";

const RADIUS = 7;
const HEAD = { length: 7, halfWidth: 3.5 };
/** The points of an arrow while it swings. */
const SAMPLES = 24;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const mix = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
const text = ({ x, y }: Point): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`;
const towards = (from: Point, to: Point, length: number): Point =>
  mix(from, to, length / (distance(from, to) || 1));

/** The shaft, with rounded corners. It stops inside the head, so that the tip stays sharp. */
export function shaftPath(points: Point[]): string {
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before) return `M${text(point)}`;
      if (!after)
        return `L${text(towards(point, before, Math.min(HEAD.length - 1, distance(point, before) / 2)))}`;
      const radius = Math.min(RADIUS, distance(point, before) / 2, distance(point, after) / 2);
      return `L${text(towards(point, before, radius))}Q${text(point)} ${text(towards(point, after, radius))}`;
    })
    .join("");
}

export function headPath(points: Point[]): string {
  const [before, tip] = points.slice(-2);
  if (!tip) return "";
  const base = towards(tip, before, HEAD.length);
  const share = HEAD.halfWidth / HEAD.length;
  const corner = (side: number): string =>
    text({ x: base.x + (tip.y - base.y) * side, y: base.y - (tip.x - base.x) * side });
  return `M${text(tip)}L${corner(share)}L${corner(-share)}Z`;
}

function evenlySpaced(points: Point[]): Point[] {
  const lengths = points.slice(1).map((point, index) => distance(points[index], point));
  const total = lengths.reduce((a, b) => a + b, 0);
  return Array.from({ length: SAMPLES }, (_, sample) => {
    let [index, left] = [0, (total * sample) / (SAMPLES - 1)];
    while (index < lengths.length - 1 && left > lengths[index]) left -= lengths[index++];
    return towards(points[index], points[index + 1] ?? points[index], left);
  });
}

/** An arrow part of the way from one course to another. */
export function between(from: Point[], to: Point[], share: number): Point[] {
  const ends = evenlySpaced(to);
  return evenlySpaced(from).map((point, index) => mix(point, ends[index], share));
}
