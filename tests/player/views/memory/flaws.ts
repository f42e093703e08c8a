import type { Arrow } from "../../../../src/player/views/memory/layout/arrows.ts";
import type { Point, Rect } from "../../../../src/player/views/memory/layout/metrics.ts";
import type { Scene } from "../../../../src/player/views/memory/layout/scene.ts";

export const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
export const span = (a: Point, b: Point): Rect => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});

export const uprightsOf = ({ points }: Arrow): Rect[] =>
  points
    .slice(1)
    .map((point, index) => span(points[index], point))
    .filter(({ width }) => width === 0);

/** Everything that no picture may ever do. */
export function flawsIn({ boxes, arrows, width, height, snapshot }: Scene): string[] {
  const flaws: string[] = [];
  const flag = (isFlaw: boolean, what: string): unknown =>
    isFlaw && flaws.push(`step ${snapshot.step}: ${what}`);
  for (const a of boxes) {
    flag(a.x < 0 || a.x + a.width > width || a.y + a.height > height, `${a.box.key} is cut off`);
    flag(
      boxes.some((b) => a !== b && overlaps(a, b)),
      `${a.box.key} overlaps a box`,
    );
    flag(
      a.cells.some((c) => c.x + c.width > a.width || c.y + c.height > a.height),
      `${a.box.key} spills`,
    );
  }
  const pointers = boxes.flatMap(({ cells }) =>
    cells.filter(({ cell }) => cell.kind === "pointer"),
  );
  flag(pointers.length !== arrows.length, "a reference has no arrow");
  for (const { key, points, source, target } of arrows) {
    const tip = points[points.length - 1];
    const touching = boxes.filter((b) =>
      overlaps(b, { x: tip.x - 1, y: tip.y - 1, width: 2, height: 2 }),
    );
    flag(points.length < 2 || touching[0]?.box !== target, `${key} misses its target`);
    points.slice(1).forEach((point, index) => {
      const line = span(points[index], point);
      flag(line.width > 0 && line.height > 0, `${key} leaves its lane`);
      const crossed = boxes.filter((b) => overlaps(b, line) && (index > 0 || b.box !== source));
      flag(crossed.length > 0, `${key} runs through a box`);
    });
  }
  return flaws;
}

export function crossingsIn({ arrows, snapshot }: Scene): string[] {
  const linesOf = ({ points }: Arrow): Rect[] =>
    points.slice(1).map((point, index) => span(points[index], point));
  const widened = ({ x, y, width, height }: Rect): Rect => ({
    x: x - 1,
    y: y - 1,
    width: width + 2,
    height: height + 2,
  });
  return arrows.flatMap((a, index) =>
    arrows
      .slice(index + 1)
      .filter((b) =>
        linesOf(a).some((one) => linesOf(b).some((other) => overlaps(widened(one), other))),
      )
      .map((b) => `step ${snapshot.step}: ${a.key} meets ${b.key}`),
  );
}
